INSERT INTO t (k, s) VALUES (_latin1 X'8D', _latin1 X'9D');
UPDATE t SET u = '', e = 'NULL' WHERE k = _latin1 X'F1';
