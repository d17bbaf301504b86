CREATE TABLE p (id INT PRIMARY KEY);
CREATE TABLE t (k CHAR(1) NOT NULL, p INT, s TEXT, PRIMARY KEY (k), FULLTEXT (s));
INSERT INTO p VALUES (1), (2), (3);
INSERT INTO t VALUES ('a',1,'apple'), ('b',2,'banana'), ('c',NULL,'cherry');
