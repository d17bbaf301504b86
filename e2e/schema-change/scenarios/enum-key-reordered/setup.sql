CREATE TABLE t (e ENUM('m','z','a'), n INT, PRIMARY KEY (e, n));
INSERT INTO t VALUES ('m',1), ('z',1), ('a',1), ('a',2), ('m',2);
