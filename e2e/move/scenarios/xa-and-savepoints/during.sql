XA START '{database}'; INSERT INTO t VALUES (1); XA END '{database}'; XA PREPARE '{database}'; XA COMMIT '{database}';
XA START '{database}'; INSERT INTO t VALUES (2); XA END '{database}'; XA PREPARE '{database}'; XA ROLLBACK '{database}';
BEGIN; INSERT INTO t VALUES (3); SAVEPOINT s; INSERT INTO t VALUES (4); ROLLBACK TO s; INSERT INTO t VALUES (5); COMMIT;
