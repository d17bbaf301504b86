BEGIN;
UPDATE t SET u = -u;
UPDATE t SET u = 997 + u;
COMMIT;
UPDATE t SET n = n + 1;
