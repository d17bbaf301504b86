import { sharedMysql, startMysql, uniqueName, until } from '@railswitch/sandbox';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { bundleRouterWorker } from '../../../scripts/bundling.js';
import { keyspace, shard, startTestRouter } from './test-router.ts';

const a = await sharedMysql('a');
const [shop, bank] = [await a.database(), await a.database()];
for (const db of [shop, bank]) {
  await a.sql(`USE ${db}; CREATE TABLE orders (id INT PRIMARY KEY, note VARCHAR(40)); CREATE TABLE users LIKE orders;
    CREATE TABLE tickets (id INT AUTO_INCREMENT PRIMARY KEY);
    INSERT INTO orders VALUES (1, '${db}'); INSERT INTO users VALUES (1, '${db}')`);
}
afterAll(() => a.sql(`DROP DATABASE ${shop}; DROP DATABASE ${bank}`));
const keyspaces = [keyspace('shop', [shard('a', shop)]), keyspace('bank', [shard('a', bank)])];
const workers = { count: 2, source: await bundleRouterWorker() };
const ordersHold = { keyspaces: ['shop'], tables: ['orders'], lastsMs: 60_000 };

/** Clients go to the worker that has fewest, so while all stay they alternate: in this process, then in the child. */
async function start(options = {}, topology = {}, servers = { a }) {
  const router = await startTestRouter(servers, { keyspaces, ...topology }, { workers, ...options });
  onTestFinished(() => router.close());
  return router;
}
const pair = async (router, more?) => [await router.connect('shop', more), await router.connect('shop', more)];

async function nextReport({ reports }) {
  const { length } = reports;
  await until('a report', () => reports.length > length);
}

test('acknowledges a hold when every worker has drained, and then sends held work to the new side', async () => {
  const router = await start();
  const [[near, far], held] = [await pair(router), await pair(router)];
  for (const client of [near, far]) await client.query('BEGIN; SELECT * FROM orders');
  const hold = router.hold(ordersHold);
  await near.query('COMMIT');
  await nextReport(router);
  expect(hold.isDrained()).toBe(false);
  await far.query('COMMIT');
  await until('the drain', hold.isDrained);
  const notes = Promise.all(held.map((client) => client.value('SELECT note FROM orders')));
  await router.untilHeld(2);
  router.change({ version: 2, rules: [{ keyspace: 'shop', role: 'primary', to: 'bank', tables: ['orders'] }] });
  hold.release();
  expect(await notes).toEqual([bank, bank]);
  await expect.poll(() => router.reports.at(-1)).toMatchObject({ revision: 2, status: { version: 2 } });
  expect(router.logged).toEqual([]);
});

test("lets a transaction through a hold while another worker's waits for its locks, and not afterwards", async () => {
  const router = await start();
  const [[owner, waiter], late] = [await pair(router), await pair(router)];
  for (const client of late) await client.query('BEGIN; SELECT * FROM users');
  await owner.query('BEGIN; SELECT * FROM users FOR UPDATE');
  await waiter.query('BEGIN; SELECT * FROM orders');
  const waiting = waiter.query('SELECT * FROM users FOR UPDATE; COMMIT');
  const hold = router.hold(ordersHold);
  await owner.query('SELECT * FROM orders; COMMIT');
  await waiting;
  await until('the drain', hold.isDrained);
  const passed = Promise.all(late.map((client) => client.query('SELECT * FROM orders')));
  await router.untilHeld(2);
  hold.release();
  await passed;
});

test('a worker that starts during a hold obeys it', async () => {
  const router = await start();
  await router.connect('shop');
  const hold = router.hold(ordersHold);
  const note = (await router.connect('shop')).value('SELECT note FROM orders');
  await router.untilHeld(1);
  await until('the drain', hold.isDrained);
  hold.release();
  expect(await note).toBe(shop);
});

test("kills another worker's query or connection, for its owner alone", async () => {
  const router = await start();
  const [clients, strangers] = [await pair(router), await pair(router, { as: 'app' })];
  const asleep = "SELECT COUNT(*) FROM information_schema.processlist WHERE info = ? AND state = 'User sleep'";
  for (const side of [0, 1]) {
    const [victim, killer, stranger] = [clients[side], clients[1 - side], strangers[1 - side]];
    const id = await victim.value('SELECT CONNECTION_ID()');
    const sql = `SELECT SLEEP(100) ${uniqueName('k')}`;
    const sleeping = victim.value(sql);
    await until('the query', () => a.value(asleep, [sql]));
    await expect(stranger.query(`KILL ${id}`)).rejects.toMatchObject({ errno: 1095 });
    await killer.query(`KILL QUERY ${id}`);
    expect(await sleeping).toBe(1);
  }
  await expect(clients[1].query('KILL 0')).rejects.toMatchObject({ errno: 1094 });
  clients[1].on('error', () => {});
  await clients[0].query(`KILL ${clients[1].threadId}`);
  await expect(clients[1].query('SELECT 1')).rejects.toMatchObject({ fatal: true });
});

test('has one connection limit, one certificate and one report', async () => {
  const router = await start({ maxConnections: 2 });
  // With the same settings object, mysql2 would resume the first session and be shown no certificate.
  const secure = () => router.connect('shop', { ssl: { rejectUnauthorized: false } });
  const clients = [await secure(), await secure()];
  await expect(router.connect('shop')).rejects.toMatchObject({ errno: 1040 });
  const [one, other] = clients.map(({ connection }) => connection.stream.getPeerCertificate().fingerprint256);
  expect(one).toMatch(/:/);
  expect(other).toBe(one);

  for (const client of clients) await client.query('SELECT * FROM orders JOIN users USING (id)');
  await clients[1].query('SELECT * FROM orders JOIN tickets USING (id)');
  await until('the rates of both workers', async () => {
    for (const client of clients) await client.query('SELECT * FROM orders');
    await clients[1].query('SELECT * FROM bank.orders');
    const rates = router.reports.at(-1).status.queries;
    return rates.length === 2 && rates[0].keyspace === 'shop' && rates[0].perSecond > rates[1].perSecond;
  });
  await expect
    .poll(() => router.reports.flatMap(({ joins }) => joins.map(({ tables }) => tables.join())))
    .toEqual(['orders,users', 'orders,tickets']);
  expect(new Set(router.reports.map(({ status }) => status.id)).size).toBe(1);
  expect(router.reports.at(-1).status.connections).toBe(2);

  await clients[1].end();
  await until('room for a client', () => router.connect('shop').catch(() => undefined));
});

test('gives open transactions on different workers different ids', async () => {
  const shards = [shard('a', shop, '-80'), shard('a', bank, '80-')];
  const shardKeys = { tickets: { column: 'id', function: 'hash' } };
  const router = await start({}, { keyspaces: [keyspace('shop', shards, { shardKeys })] });
  const clients = await pair(router);
  for (const client of clients) await client.query('BEGIN');
  const inserts = await Promise.all(clients.map((client) => client.query('INSERT INTO tickets VALUES (NULL)')));
  expect(inserts[0][0].insertId).not.toBe(inserts[1][0].insertId);
});

test("takes a connection to a full server from another worker's idle client", async () => {
  const small = await startMysql({ flags: ['--max-connections=10'] });
  onTestFinished(() => small.stop());
  await small.sql('CREATE DATABASE d');
  const router = await start({}, { keyspaces: [keyspace('shop', [shard('small', 'd')])] }, { small });
  const pairs = [];
  while (pairs.length < 12) pairs.push(await pair(router, { as: 'app' }));
  for (const side of [0, 1, 0]) for (const clients of pairs) expect(await clients[side].value('SELECT 1')).toBe(1);
});

test('serves all clients itself when no worker can start', async () => {
  const router = await start({ workers: { count: 2, source: 'process.exit(3)' } });
  for (const client of await pair(router)) expect(await client.value('SELECT note FROM orders')).toBe(shop);
  expect(router.logged).toEqual([expect.stringContaining('could not start (exit code 3)')]);
});
