XA START '{database}'; DELETE FROM t WHERE id = 1; XA END '{database}'; XA PREPARE '{database}'; XA COMMIT '{database}';
XA START '{database}'; DELETE FROM t; XA END '{database}'; XA PREPARE '{database}'; XA ROLLBACK '{database}';
XA START '{database}'; INSERT INTO t VALUES (6); XA END '{database}'; XA COMMIT '{database}' ONE PHASE;
