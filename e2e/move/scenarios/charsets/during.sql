INSERT INTO t VALUES (_latin1 X'F1', _latin1 X'80E981', 'ü', _sjis X'835C5C', '😀');
