CREATE TABLE t (id INT PRIMARY KEY, s TEXT, u INT UNIQUE, g INT AS (u + 1), FULLTEXT (s), CHECK (u > 0));
INSERT INTO t (id, s, u) VALUES (1,'apple',1), (2,'banana',2), (10,'cherry',3), (11,'damson',4), (3,'elder',5);
