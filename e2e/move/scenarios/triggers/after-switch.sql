INSERT INTO t (id, n) VALUES (4, 2);
UPDATE t SET n = n + 1;
DELETE FROM t WHERE id = 1;
