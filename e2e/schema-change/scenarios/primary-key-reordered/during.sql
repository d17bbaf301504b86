UPDATE t SET a = 9 WHERE a = 3;
