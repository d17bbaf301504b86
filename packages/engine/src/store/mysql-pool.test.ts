import { promisify } from 'node:util';
import { driverOptions } from '@railswitch/mysql';
import { sharedMysql, startProxy } from '@railswitch/sandbox';
import { sql } from 'kysely';
import { expect, onTestFinished, test } from 'vitest';
import { FailoverPool } from './mysql-pool.ts';
import { testStore } from './test-stores.ts';

test('after one write is refused as read-only, the store uses new connections', async () => {
  const { db } = await testStore('mysql');
  const several = (statement) => Promise.all([1, 2, 3].map(() => statement.execute(db)));
  await several(sql`SET transaction_read_only = 1, @slow = SLEEP(0.1)`);
  const write = sql`DELETE FROM documents`;
  await expect(write.execute(db)).rejects.toMatchObject({ errno: 1792 });
  await several(write);
});

test('a store that falls silent fails its query, and is connected to afresh', async () => {
  const server = await sharedMysql('a');
  const proxy = await startProxy(server.port);
  onTestFinished(() => proxy.stop());
  const pool = new FailoverPool(driverOptions({ ...server.endpoint, port: proxy.port }), 2000);
  onTestFinished(() => new Promise((resolve) => pool.end(resolve)));
  const lend = promisify((done) => pool.getConnection(done));
  const [idle, busy] = await Promise.all([lend(), lend()]);
  idle.release();

  proxy.blackhole();
  await expect(busy.promise().query('DO 0')).rejects.toMatchObject({
    fatal: true,
    message: expect.stringContaining('stopped answering'),
  });
  proxy.restore();
  expect((await lend()).threadId).toBeGreaterThan(Math.max(idle.threadId, busy.threadId));
});
