-- Orders get lines; the legacy table goes.
/*!40101 SET NAMES utf8mb4 */;
START TRANSACTION;
alter table `orders`
  modify total bigint not null, # money in cents
  add column state enum('new', 'paid') not null default 'new' comment 'where it is; now';
CREATE UNIQUE INDEX by_total USING BTREE ON orders (total DESC) COMMENT 'x' ALGORITHM = COPY LOCK = DEFAULT;
DROP INDEX by_note ON orders;
CREATE TABLE IF NOT EXISTS order_lines (
  id INT AUTO_INCREMENT PRIMARY KEY,
  o INT NOT NULL,
  FOREIGN KEY (o) REFERENCES orders (id) /* stays with its order */ ON DELETE CASCADE
) AUTO_INCREMENT = 100;
CREATE TABLE IF NOT EXISTS orders (id INT);
CREATE TABLE archive LIKE orders;
DROP TABLE IF EXISTS never_was, legacy, cache;
CREATE TABLE cache (k VARCHAR(10) PRIMARY KEY);
COMMIT;
