DELETE FROM grand WHERE id = 7;
