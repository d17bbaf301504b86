UPDATE t SET a = 5 WHERE a = 1;
