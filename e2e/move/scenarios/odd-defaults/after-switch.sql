INSERT INTO t (id) VALUES (1);
INSERT INTO t (id, e) VALUES (2, 2);
INSERT IGNORE INTO dropped (id) VALUES (1);
SET @missed = @@warning_count;
INSERT INTO dropped VALUES (2, @missed, NULL);
