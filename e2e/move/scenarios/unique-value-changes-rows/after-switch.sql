BEGIN;
UPDATE t SET u = -u;
UPDATE t SET u = -u * 2 % 997;
COMMIT;
