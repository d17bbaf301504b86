CREATE TABLE t (id INT PRIMARY KEY, v VARCHAR(4) DEFAULT '🙂', l VARCHAR(4) CHARSET latin1 DEFAULT 'é',
  e ENUM('why?', 'it''s', '😀', '😢') DEFAULT '😢', s SET('', '😀', 'a') NOT NULL DEFAULT '😀,a',
  w ENUM('a', '😀') CHARSET utf16 DEFAULT '😀', r ENUM(x'98', 'ж') CHARSET cp1251 DEFAULT x'98',
  g VARCHAR(9) AS (CONCAT(v, '😀')), d VARCHAR(9) DEFAULT (CONCAT('😀', 'é')),
  h VARCHAR(9) CHARSET latin1 AS (CONCAT(l, _latin1 X'E95C0A')) STORED, note VARCHAR(9),
  CONSTRAINT no_grin CHECK (v <> '😁')) COLLATE utf8mb4_bin;
CREATE TRIGGER noting BEFORE INSERT ON t FOR EACH ROW SET NEW.note = '😎';
INSERT INTO t (id, e, s) VALUES (1, 1, 1), (2, 2, 2), (3, 3, 7);
