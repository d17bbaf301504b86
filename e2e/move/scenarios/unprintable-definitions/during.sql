INSERT INTO t (id, v) VALUES (4, 'a');
