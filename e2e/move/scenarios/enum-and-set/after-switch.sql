UPDATE t SET n = n + 10;
