SET sql_generate_invisible_primary_key = ON;
CREATE TABLE t (x INT);
INSERT INTO t VALUES (1), (1), (2);
