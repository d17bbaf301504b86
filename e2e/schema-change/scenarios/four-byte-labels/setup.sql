CREATE TABLE t (id INT PRIMARY KEY, e ENUM('😀','😢') DEFAULT '😢', s VARCHAR(4) DEFAULT '🙂') COLLATE utf8mb4_bin;
INSERT INTO t (id, e) VALUES (1,'😀'), (2,'😢');
