UPDATE store SET id = 12 WHERE id = 2;
DELETE FROM staff WHERE id = 11;
