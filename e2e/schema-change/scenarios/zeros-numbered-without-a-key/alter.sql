-- lossy
ALTER TABLE t MODIFY n INT AUTO_INCREMENT PRIMARY KEY;
-- MySQL's ALTER may reserve more ids than it uses.
