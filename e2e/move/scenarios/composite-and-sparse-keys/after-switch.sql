UPDATE t SET a = 2 WHERE c = 4;
UPDATE u SET id = 5 WHERE id > 0;
