UPDATE t SET p = 3 WHERE k = 'b';
DELETE FROM p WHERE id = 2;
