DELETE FROM t WHERE k = 'z';
UPDATE t SET s = 'new' WHERE k = _latin1 X'F1';
