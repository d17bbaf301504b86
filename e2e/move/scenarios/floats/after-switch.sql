INSERT INTO t SELECT id + 100, f / 7, g / 7 FROM t;
UPDATE u SET f = f * 3.3;
