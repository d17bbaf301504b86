DELETE FROM t WHERE e = 'z';
INSERT INTO t VALUES ('z', 2, '', '1,b');
