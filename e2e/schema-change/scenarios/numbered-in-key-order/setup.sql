CREATE TABLE t (a VARCHAR(9), b INT, v INT, PRIMARY KEY (a, b DESC), KEY (v));
INSERT INTO t VALUES ('a',2,9), ('a',1,8), ('B',7,7), ('c',3,6), ('c',2,5), ('c',1,4), ('d',0,3);
