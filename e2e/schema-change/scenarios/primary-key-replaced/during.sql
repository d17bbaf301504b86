UPDATE t SET email = 'd@x' WHERE id = 2;
DELETE FROM t WHERE id = 3;
