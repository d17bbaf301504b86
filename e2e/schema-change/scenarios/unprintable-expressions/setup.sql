CREATE TABLE t (id INT PRIMARY KEY, v VARCHAR(4), g VARCHAR(9) AS (CONCAT(v, '😀')), CONSTRAINT no_grin CHECK (v <> '😁')) COLLATE utf8mb4_bin;
INSERT INTO t (id, v) VALUES (1, '????'), (2, 'a');
