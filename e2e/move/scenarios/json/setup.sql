CREATE TABLE t (id INT PRIMARY KEY, n INT, j JSON);
INSERT INTO t VALUES (1, 0, JSON_ARRAY(CAST(7.50 AS DECIMAL(6,2)), DATE'2020-02-02', 2e0, 18446744073709551615, X'00FF')),
  (2, 0, 'null'), (3, 0, NULL), (4, 0, JSON_OBJECT('n', 1, 'p', REPEAT('x', 900), 'third', 1e0 / 3));
-- Text would hide the types, so they are made into a column.
ALTER TABLE t ADD types VARCHAR(80) AS (CONCAT_WS(',', JSON_TYPE(j->'$[0]'), JSON_TYPE(j->'$[1]'), JSON_TYPE(j->'$[2]'),
  JSON_TYPE(j->'$[3]'), JSON_TYPE(j->'$[4]')));
