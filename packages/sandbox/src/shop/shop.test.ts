import { expect, onTestFinished, test } from 'vitest';
import { createShop, sharedMysql, startShopLoad } from '../index.ts';

test('the shop has consistent rows, and its visitors add orders without an error', async () => {
  const server = await sharedMysql('a');
  const database = await server.database();
  await createShop(server, database, { customers: 100 });
  const orphans =
    'SELECT COUNT(*) FROM ??.orders o LEFT JOIN ??.customers c ON c.id = o.customer_id WHERE c.id IS NULL';
  expect(await server.value(orphans, [database, database])).toBe(0);

  const errors = [];
  const load = startShopLoad({ port: server.port, database, customers: 100, onError: (error) => errors.push(error) });
  onTestFinished(() => load.stop());
  await expect.poll(() => server.value('SELECT COUNT(*) FROM ??.orders', [database])).toBeGreaterThan(405);
  expect(errors).toEqual([]);
});
