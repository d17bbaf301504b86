import { escape, escapeId } from 'mysql2/promise';
import { numbers, type MysqlClient } from '../server/client.ts';
import { PRODUCTS, SHOP_TABLES } from './schema.ts';

/** SQL for a number from 1 to `most` that looks random, yet depends only on the row and the salt. */
const draw = (salt: string, most: number, row = 'n') => `(1 + CRC32(CONCAT('${salt}', CRC32(${row}))) % ${most})`;
const oneOf = (salt: string, ...words: string[]) => `ELT(${draw(salt, words.length)}, ${escape(words)})`;
const withinTwoYears = `NOW() - INTERVAL ${draw('time', 63_000_000)} SECOND`;

/** Creates an online shop with generated rows, about twenty for each customer. */
export async function createShop(server: MysqlClient, database: string, { customers = 20_000 } = {}): Promise<void> {
  const customer = draw('customer', customers);
  const product = draw('product', PRODUCTS);
  const name = escapeId(database, true);
  await server.sql(`CREATE DATABASE IF NOT EXISTS ${name}; USE ${name}; ${SHOP_TABLES};

    INSERT INTO customers ${numbers(customers)}
    SELECT n, CONCAT('customer', n, '@example.com'), CONCAT('Customer ', n),
      ${oneOf('country', 'US', 'US', 'DE', 'GB', 'FR', 'JP', 'BR', 'IN')}, ${draw('points', 900)},
      JSON_OBJECT('newsletter', n % 3 = 0, 'units', ${oneOf('units', 'metric', 'imperial')}), ${withinTwoYears} FROM s;

    INSERT INTO products ${numbers(PRODUCTS)}
    SELECT n, CONCAT('SKU-', LPAD(n, 5, '0')),
      CONCAT_WS(' ', ${oneOf('look', 'Compact', 'Classic', 'Folding', 'Insulated', 'Lightweight')},
        ${oneOf('material', 'steel', 'canvas', 'oak', 'copper', 'wool', 'bamboo')},
        ${oneOf('thing', 'kettle', 'backpack', 'lantern', 'stool', 'blanket', 'flask', 'crêpe pan')}),
      ${draw('price', 120)} + 0.99 FROM s;

    INSERT INTO orders ${numbers(customers * 4)}
    SELECT n, ${customer}, ${oneOf('status', 'paid', 'shipped', 'delivered', 'delivered', 'delivered', 'returned')},
      ${draw('total', 30_000)} / 100, IF(n % 9 = 0, ${oneOf('note', 'Leave at the door', 'Gift wrap 🎁', 'Ring twice')}, NULL),
      ${withinTwoYears} FROM s;

    INSERT INTO order_items
    SELECT id, line, customer_id, ${draw('product', PRODUCTS, 'id * 4 + line')}, ${draw('quantity', 3, 'id * 4 + line')}
    FROM orders JOIN (SELECT 1 line UNION SELECT 2 UNION SELECT 3) three ON line <= 1 + id % 3 ORDER BY id, line;

    INSERT INTO reviews ${numbers(customers)}
    SELECT n, ${customer}, ${product}, ${draw('stars', 5)},
      ${oneOf('body', 'Does the job.', 'Smaller than it looks.', 'Arrived a day early.', 'My second one.')} FROM s;

    INSERT INTO page_views ${numbers(customers * 6)}
    SELECT n, ${customer}, CONCAT('/products/', ${product}), ${withinTwoYears} FROM s;

    ANALYZE TABLE customers, products, orders, order_items, reviews, page_views`);
}
