CREATE TABLE t (k VARCHAR(8) CHARSET utf8mb4 COLLATE utf8mb4_bin PRIMARY KEY, w VARCHAR(8) CHARSET utf32, v INT);
CREATE TABLE u (n INT, k VARCHAR(8) CHARSET utf32 COLLATE utf32_bin, v INT, PRIMARY KEY (n, k));
INSERT INTO t VALUES ('a', _ucs2 X'D83D', 1), (_ucs2 X'0062D83DDE00', 'b', 2), (_ucs2 X'0063D83D', NULL, 3), ('d', '', 4);
INSERT INTO u VALUES (1, 'a', 1), (1, _ucs2 X'D83D', 2), (2, _ucs2 X'DE00', 3), (3, 'b', 4);
