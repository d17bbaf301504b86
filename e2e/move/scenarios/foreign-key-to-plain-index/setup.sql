SET foreign_key_checks = 1 /*!80400 , restrict_fk_on_non_standard_key = OFF */;
CREATE TABLE p (id INT AUTO_INCREMENT PRIMARY KEY, k INT, KEY (k)) AUTO_INCREMENT = 50;
CREATE TABLE c (id INT PRIMARY KEY, k INT, FOREIGN KEY (k) REFERENCES p (k) ON DELETE CASCADE);
INSERT INTO p VALUES (1, 1), (2, 1), (3, 3), (4, 4);
INSERT INTO c VALUES (1, 1), (3, 3), (4, 4);
