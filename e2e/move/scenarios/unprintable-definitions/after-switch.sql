INSERT INTO t (id, v, e, w, r) VALUES (5, '????', '😀', 'a', 'ж');
INSERT INTO t (id) VALUES (6);
INSERT IGNORE INTO t (id, v) VALUES (7, '😁');
