CREATE TABLE t (k VARCHAR(8) PRIMARY KEY, s VARCHAR(8), x TEXT) CHARSET latin1;
INSERT INTO t VALUES ('a',_latin1 X'80E981','x'), (_latin1 X'F1',_latin1 X'80E981',_latin1 X'E9'), ('Z','z',NULL), ('b ','',''), (_latin1 X'E5','ring','');
