CREATE TABLE t (a INT NOT NULL, g INT AS (a * 2) STORED NOT NULL PRIMARY KEY, v INT AS (a + 1) VIRTUAL, h INT INVISIBLE,
  c DATETIME DEFAULT CURRENT_TIMESTAMP, r DOUBLE DEFAULT (PI()), KEY (v), KEY ((a + h)));
INSERT INTO t (a, h, c, r) VALUES (1, 42, '2001-01-01', 0.5);
SET sql_generate_invisible_primary_key = ON;
CREATE TABLE u (x INT);
INSERT INTO u VALUES (1), (1), (1);
-- A BEFORE INSERT trigger would make MySQL store 0 in `twice`.
CREATE TABLE w (a INT NOT NULL PRIMARY KEY, twice INT DEFAULT (a * 2));
