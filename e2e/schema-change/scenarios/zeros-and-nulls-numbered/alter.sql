-- lossy
ALTER TABLE t MODIFY n BIGINT NOT NULL AUTO_INCREMENT, ADD KEY (n);
-- MySQL's ALTER may reserve more ids than it uses.
