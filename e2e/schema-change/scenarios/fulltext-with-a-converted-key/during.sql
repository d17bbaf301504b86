UPDATE t SET id = 20, s = 'quince' WHERE id = 2;
DELETE FROM t WHERE id = 10;
UPDATE t SET u = 3 WHERE id = 1;
