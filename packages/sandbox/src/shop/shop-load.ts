import { randomInt } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Connection, ResultSetHeader } from 'mysql2/promise';
import { connect } from '../server/client.ts';
import { PRODUCTS } from './schema.ts';

export interface ShopLoadOptions {
  port: number;
  database: string;
  /** Where the browsing visitors read, such as `shop@replica` at a router. */
  readFrom?: string[];
  customers?: number;
  onError?: (error: Error) => void;
}

type Visit = (connection: Connection, customer: number, product: number) => Promise<unknown>;

// Each statement names one table and one customer, so any move or reshard suits this application.
const browse: Visit = async (connection, customer, product) => {
  await connection.query(`SELECT name, loyalty_points FROM customers WHERE id = ${customer}`);
  await connection.query(`SELECT title, price FROM products WHERE id = ${product}`);
  await connection.query(`SELECT id, status FROM orders WHERE customer_id = ${customer} ORDER BY id DESC LIMIT 5`);
  await connection.query(`SELECT COUNT(*) FROM page_views WHERE customer_id = ${customer}`);
};

const buy: Visit = async (connection, customer, product) => {
  await connection.query(`INSERT INTO page_views (customer_id, path) VALUES (${customer}, '/products/${product}')`);
  const [{ insertId: order }] = await connection.query<ResultSetHeader>(
    `INSERT INTO orders (customer_id, total) VALUES (${customer}, ${randomInt(500, 30_000) / 100})`,
  );
  await connection.query(
    `INSERT INTO order_items (order_id, line, customer_id, product_id, quantity) VALUES (${order}, 1, ${customer}, ${product}, 1)`,
  );
  await connection.query(`UPDATE orders SET status = 'paid' WHERE customer_id = ${customer} AND id = ${order}`);
  await connection.query(`UPDATE customers SET loyalty_points = loyalty_points + 5 WHERE id = ${customer}`);
  if (product % 10 === 0) await connection.query(`DELETE FROM page_views WHERE customer_id = ${customer}`);
  if (product % 20 === 0) {
    await connection.query(`INSERT INTO reviews (customer_id, product_id, stars) VALUES (${customer}, ${product}, 5)`);
  }
};

/** Visitors who buy and browse until stopped, about 200 statements a second. */
export function startShopLoad({ port, database, readFrom = [database], customers = 20_000, onError }: ShopLoadOptions) {
  const stopped = new AbortController();
  const open = new Set<Connection>();

  async function visitor(name: string, visit: Visit): Promise<void> {
    while (!stopped.signal.aborted) {
      let connection: Connection | undefined;
      try {
        connection = await connect(port, { as: 'app', database: name, multipleStatements: false });
        open.add(connection);
        while (!stopped.signal.aborted) {
          await visit(connection, randomInt(customers) + 1, randomInt(PRODUCTS) + 1);
          await sleep(randomInt(50, 150));
        }
      } catch (error) {
        if (stopped.signal.aborted) return;
        onError?.(error as Error);
        await sleep(500);
      } finally {
        connection?.destroy();
        if (connection) open.delete(connection);
      }
    }
  }

  for (const name of readFrom) void visitor(name, browse);
  void visitor(database, buy);
  void visitor(database, buy);
  return {
    stop(): void {
      stopped.abort();
      for (const connection of open) connection.destroy();
    },
  };
}
