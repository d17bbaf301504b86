UPDATE `it's a ``table``; --` SET `a b` = 2;
INSERT INTO `__proto__` VALUES (NULL);
INSERT INTO `注文.s` VALUES (1);
