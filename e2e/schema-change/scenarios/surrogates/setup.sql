CREATE TABLE t (id INT PRIMARY KEY, a VARCHAR(9) CHARSET utf8mb4, b CHAR(4) CHARSET utf32, c TEXT CHARSET utf8mb4, v INT);
CREATE TABLE u (a VARCHAR(9) CHARSET utf8mb3, v INT);
CREATE TABLE k (k VARCHAR(9) CHARSET utf8mb4 COLLATE utf8mb4_bin PRIMARY KEY, v INT);
INSERT INTO k VALUES ('a', 1), (_ucs2 X'0062D83DDE00', 2), ('c', 3), (_ucs2 X'0064D83D', 4), ('e', 5);
INSERT INTO t VALUES (1, _ucs2 X'D83DDE00', NULL, _ucs2 X'D83D', 1), (2, 'plain', _ucs2 X'0041DE00', '', 2), (3, NULL, 'b', NULL, 3), (4, CONCAT(_ucs2 X'D83D', _utf32 X'0001F600'), _ucs2 X'D83D', NULL, 4);
INSERT INTO u VALUES (_ucs2 X'D83D', 1), (_ucs2 X'D83D', 1), (_ucs2 X'DE00', 2), ('a', 3);
