CREATE TABLE `it's a ``table``; --` (`select` INT PRIMARY KEY, `a b` INT, `é?` INT);
INSERT INTO `it's a ``table``; --` VALUES (1, 1, 1);
CREATE TABLE `__proto__` (id INT AUTO_INCREMENT PRIMARY KEY);
CREATE TABLE `注文.s` (s INT PRIMARY KEY);
CREATE TRIGGER `on 注文` BEFORE INSERT ON `注文.s` FOR EACH ROW SET NEW.s = NEW.s + 1;
