DELETE FROM p WHERE id = 1;
UPDATE p SET id = 22, code = 'bb' WHERE id = 2;
UPDATE c SET id = 21 WHERE id = 20;
DELETE FROM tree WHERE id = 1;
