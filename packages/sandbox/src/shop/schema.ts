export const SHOP_TABLES = `
CREATE TABLE customers (
  id BIGINT NOT NULL AUTO_INCREMENT PRIMARY KEY,
  email VARCHAR(120) NOT NULL,
  name VARCHAR(80) NOT NULL,
  country CHAR(2) NOT NULL,
  loyalty_points INT NOT NULL DEFAULT 0,
  preferences JSON,
  created_at DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,
  KEY by_email (email)
);
CREATE TABLE products (
  id INT NOT NULL AUTO_INCREMENT PRIMARY KEY,
  sku CHAR(9) NOT NULL,
  title VARCHAR(120) NOT NULL,
  price DECIMAL(8, 2) NOT NULL,
  UNIQUE KEY by_sku (sku)
);
CREATE TABLE orders (
  id BIGINT NOT NULL AUTO_INCREMENT PRIMARY KEY,
  customer_id BIGINT NOT NULL,
  status ENUM('placed', 'paid', 'shipped', 'delivered', 'returned') NOT NULL DEFAULT 'placed',
  total DECIMAL(8, 2) NOT NULL,
  note VARCHAR(200),
  placed_at DATETIME(3) NOT NULL DEFAULT CURRENT_TIMESTAMP(3),
  KEY by_customer (customer_id, placed_at),
  KEY by_status (status)
);
CREATE TABLE order_items (
  order_id BIGINT NOT NULL,
  line TINYINT NOT NULL,
  customer_id BIGINT NOT NULL,
  product_id INT NOT NULL,
  quantity SMALLINT NOT NULL,
  PRIMARY KEY (order_id, line),
  KEY by_product (product_id)
);
CREATE TABLE reviews (
  id BIGINT NOT NULL AUTO_INCREMENT PRIMARY KEY,
  customer_id BIGINT NOT NULL,
  product_id INT NOT NULL,
  stars TINYINT NOT NULL,
  body TEXT,
  KEY by_product (product_id)
);
CREATE TABLE page_views (
  id INT NOT NULL AUTO_INCREMENT PRIMARY KEY,
  customer_id BIGINT NOT NULL,
  path VARCHAR(200) NOT NULL,
  viewed_at TIMESTAMP NOT NULL DEFAULT CURRENT_TIMESTAMP,
  KEY by_customer (customer_id)
)`;

const byCustomer = { column: 'customer_id', function: 'hash' } as const;

/** How the shop is sharded: each customer's rows stay together, and every shard has the products. */
export const SHOP_SHARDING = {
  shardKeys: {
    customers: { ...byCustomer, column: 'id' },
    orders: byCustomer,
    order_items: byCustomer,
    reviews: byCustomer,
    page_views: byCustomer,
  },
  referenceTables: ['products'],
};

export const PRODUCTS = 2000;
