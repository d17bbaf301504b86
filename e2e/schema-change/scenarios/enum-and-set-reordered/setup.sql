SET sql_mode = '';
CREATE TABLE t (id INT PRIMARY KEY, e ENUM('2','1','x'), f ENUM('p','q'), s SET('a','b'), blank ENUM('','y'));
INSERT INTO t VALUES (1,'1','q','a',''), (2,'x','p','a,b','y'), (3,'2',NULL,'','no such label');
