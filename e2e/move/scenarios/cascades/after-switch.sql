DELETE FROM p WHERE id = 3;
UPDATE p SET code = 'dd' WHERE id = 4;
UPDATE p SET id = 44 WHERE id = 4;
DELETE FROM tree WHERE id = 4;
