DELETE FROM grand WHERE id = 1;
UPDATE grand SET id = 7 WHERE id = 3;
