SET time_zone = '-09:00', sql_mode = 'ALLOW_INVALID_DATES';
UPDATE t SET d = '2020-05-00' WHERE id = 0;
INSERT INTO t (id) VALUES (3);
UPDATE u SET n = 1;
