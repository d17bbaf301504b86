SET time_zone = '+09:00', sql_mode = 'ALLOW_INVALID_DATES';
UPDATE t SET y = 2000;
INSERT INTO t (id) VALUES (4);
UPDATE u SET n = 2;
