-- Labels that look like numbers, and the error value 0 beside a real empty member.
SET sql_mode = '';
CREATE TABLE t (e ENUM('m','z','a'), n INT, f ENUM('2','1',''), s SET('4','b','1'), PRIMARY KEY (e, n));
INSERT INTO t VALUES ('m', 1, '1', '1'), ('z', 1, '', '4,1'), ('a', 1, '2', ''), ('a', 2, 'other', 'b');
