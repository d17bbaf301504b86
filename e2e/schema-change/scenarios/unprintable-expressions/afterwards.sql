INSERT IGNORE INTO t (id, v) VALUES (3, '😁'), (4, '????');
