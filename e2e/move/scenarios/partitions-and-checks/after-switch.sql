UPDATE t SET id = 2 WHERE id = 11;
