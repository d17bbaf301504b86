UPDATE t SET v = 0 WHERE k IN (2, 5);
