UPDATE staff SET id = 11 WHERE id = 1;
