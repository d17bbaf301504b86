import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import { connect, sharedMysql, startProxy } from './index.ts';

async function throughProxy() {
  const server = await sharedMysql('a');
  const proxy = await startProxy(server.port);
  onTestFinished(() => proxy.stop());
  return { server, proxy, connection: await connect(proxy.port) };
}

test('a dropped reply leaves the statement done and its client in the dark', async () => {
  const { server, proxy, connection } = await throughProxy();
  const database = await server.database();
  const dropped = proxy.dropReplyTo(/CREATE TABLE/);
  await connection.query('SELECT 1');
  await expect(connection.query('CREATE TABLE ??.t (id INT)', [database])).rejects.toMatchObject({ fatal: true });
  await dropped;
  expect(await server.tables(database)).toEqual(['t']);
});

test('a blackhole hides both replies and hang-ups until it is restored', async () => {
  const { server, proxy, connection } = await throughProxy();
  const leaver = await connect(proxy.port);
  const alive = () =>
    server.value('SELECT COUNT(*) FROM performance_schema.processlist WHERE id = ?', [leaver.threadId]);
  proxy.blackhole();
  leaver.destroy();
  const reply = connection.query('SELECT 7 n');
  expect(await Promise.race([reply, sleep(200, 'silence')])).toBe('silence');
  expect(await alive()).toBe(1);
  proxy.restore();
  expect((await reply)[0]).toEqual([{ n: 7 }]);
  await expect.poll(alive).toBe(0);
});

test('a delay slows a large reply without reordering it', async () => {
  const { proxy, connection } = await throughProxy();
  proxy.delay(20);
  const begin = performance.now();
  const [[{ text }]] = await connection.query("SELECT REPEAT('0123456789', 100000) text");
  expect(performance.now() - begin).toBeGreaterThan(35);
  expect(text).toBe('0123456789'.repeat(100_000));
});

test('repointing breaks old connections and leads new ones to the other server', async () => {
  const { proxy, connection } = await throughProxy();
  const other = await sharedMysql('b');
  proxy.repoint(other.port);
  await expect(connection.query('SELECT 1')).rejects.toThrow(/closed|lost|ECONNRESET|EPIPE/);
  const [[{ id }]] = await (await connect(proxy.port)).query('SELECT @@server_id id');
  expect(id).toBe(other.port);
});
