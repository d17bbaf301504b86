CREATE TABLE t (v INT, KEY (v));
INSERT INTO t VALUES (9), (3), (3), (NULL), (5), (1);
