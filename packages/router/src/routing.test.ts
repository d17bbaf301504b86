import { Readable } from 'node:stream';
import { freePort, sharedMysql, startMysql, startProxy, uniqueName, until } from '@railswitch/sandbox';
import { afterAll, afterEach, beforeEach, expect, onTestFinished, test } from 'vitest';
import { keyspace, shard, startTestRouter } from './test-router.ts';

const [a, b] = await Promise.all([sharedMysql('a'), sharedMysql('b')]);
const [shop, bank, near] = [await a.database(), await b.database(), await a.database()];
const places = [
  [a, shop],
  [b, bank],
  [a, near],
] as const;
for (const [server, db] of places) {
  await server.sql(`USE ${db}; CREATE TABLE fence (closed BOOL);
    CREATE TABLE orders (id INT AUTO_INCREMENT PRIMARY KEY, note VARCHAR(40)); CREATE TABLE users LIKE orders;
    CREATE TRIGGER guard BEFORE INSERT ON orders FOR EACH ROW
      IF EXISTS (SELECT 1 FROM fence FOR SHARE) THEN SIGNAL SQLSTATE 'HY000' SET MYSQL_ERRNO = 1290, MESSAGE_TEXT = 'moved'; END IF`);
}
const keyspaces = [
  keyspace('shop', [shard('a', shop)]),
  keyspace('bank', [shard('b', bank)]),
  keyspace('near', [shard('a', near)]),
];
let router;
const move = (to, role = 'primary') =>
  router.change({ rules: ['shop', 'bank'].map((name) => ({ keyspace: name, role, to, tables: ['orders'] })) });
const notes = async (server, db, table = 'orders') =>
  (await server.sql(`SELECT note FROM ${db}.${table} WHERE id > 1 ORDER BY id`)).map(({ note }) => note);
const holdOrders = (lastsMs = 60_000) => router.hold({ keyspaces: ['shop', 'bank'], tables: ['orders'], lastsMs });

beforeEach(async () => {
  for (const [server, db] of places) {
    await server.sql(
      `USE ${db}; DELETE FROM fence; DELETE FROM orders; DELETE FROM users; INSERT INTO orders VALUES (1, '${db}'); INSERT INTO users VALUES (1, '${db}')`,
    );
  }
  router = await startTestRouter({ a, b }, { keyspaces });
});
afterEach(() => router.close());
afterAll(() => Promise.all(places.map(([server, db]) => server.sql(`DROP DATABASE ${db}`))));

test('routes by table and role, however the table is named', async () => {
  const [primary, replica] = [await router.connect('shop'), await router.connect('shop@replica')];
  move('bank', 'replica');
  expect([await primary.value('SELECT note FROM orders'), await replica.value('SELECT note FROM orders')]).toEqual([
    shop,
    bank,
  ]);
  await expect(replica.query('DELETE FROM users')).rejects.toMatchObject({ errno: 1792 });
  move('bank');
  for (const from of [
    'orders',
    '`shop`.`orders`',
    '/*! shop . orders */ -- users',
    '(SELECT * FROM shop.orders) users',
  ]) {
    expect(await primary.value(`SELECT note FROM ${from}`)).toBe(bank);
  }
  expect(await primary.value("SELECT shop.orders.note FROM shop.orders WHERE note <> 'shop.users?'")).toBe(bank);
  expect(await primary.value('SELECT note FROM users')).toBe(shop);
  expect((await primary.rows('SHOW COLUMNS FROM orders FROM shop'))[0][0]).toBe('id');
  await primary.query(
    `INSERT INTO shop.orders (note) VALUES ${Array.from({ length: 2000 }, (_, n) => `('${n}?')`).join()}`,
  );
  expect((await notes(b, bank)).at(-1)).toBe('1999?');
  const ids = [...Array(3000).keys()].join();
  expect(await primary.value(`SELECT note FROM shop.orders WHERE id IN (${ids}) AND shop.orders.id < 2`)).toBe(bank);
  await primary.query("SET sql_mode = 'ANSI_QUOTES,NO_BACKSLASH_ESCAPES'");
  expect(await primary.rows(`SELECT '\\', "note" FROM "orders" WHERE id = 1`)).toEqual([['\\', bank]]);
  const nowhere = await router.connect();
  expect(await nowhere.value('SELECT note FROM shop.orders')).toBe(bank);
  await expect(nowhere.query('SELECT * FROM orders')).rejects.toMatchObject({ errno: 1046 });
  expect(await nowhere.rows("SHOW DATABASES LIKE '%a_k'")).toEqual([['bank']]);
});

test('serves a keyspace whose own database has gone with its tables', async () => {
  router.change({ keyspaces: [keyspace('shop', [shard('a', 'dropped')]), keyspaces[1]] });
  move('bank');
  const client = await router.connect('shop');
  expect(await client.value('SELECT LENGTH(NOW())')).toBe(19);
  expect((await client.query('SHOW TABLES'))[0]).toEqual([{ Tables_in_shop: 'orders' }]);
  expect((await client.query("SHOW TABLES LIKE 'o%'"))[0]).toEqual([{ 'Tables_in_shop (o%)': 'orders' }]);
  expect(await client.rows("SHOW FULL TABLES FROM shop WHERE tables_in_shop = 'orders'")).toEqual([
    ['orders', 'BASE TABLE'],
  ]);
});

test('joins tables of one server, and refuses and reports joins that a move parts', async () => {
  const client = await router.connect('shop');
  const join = "SELECT o.note, u.note FROM orders o JOIN users u USING (id) WHERE u.note <> 'secret'";
  await client.query(join);
  await expect
    .poll(() => router.reports.flatMap(({ joins }) => joins))
    .toEqual([{ keyspace: 'shop', tables: ['orders', 'users'], sql: join.replace("'secret'", '?') }]);
  move('near');
  expect(await client.rows(join)).toEqual([[near, shop]]);
  move('bank');
  await expect(client.query(join)).rejects.toThrow('orders is in keyspace bank and users in shop');
  await expect(client.query('INSERT INTO users SELECT * FROM orders')).rejects.toMatchObject({ errno: 1235 });
});

test("carries the connection's state and its prepared statements to the other side", async () => {
  const client = await router.connect('shop');
  await client.query(`SET NAMES utf8mb4 COLLATE utf8mb4_bin, time_zone = '+03:00', @@sql_select_limit = 7, @id = UUID(), @none = NULL;
    SET SESSION TRANSACTION ISOLATION LEVEL READ COMMITTED; SELECT 1.50, 1e-3, X'00FF', 'é', 18446744073709551615 INTO @d, @f, @b, @s, @\`a b\`;
    INSERT INTO users VALUES (700, 'given'), (NULL, 'generated')`);
  const state = `SELECT @@collation_connection, @@time_zone, @@sql_select_limit, @@transaction_isolation, @id, @none, @d, @f, HEX(@b), @s,
    COLLATION(@s), @\`a b\`, LAST_INSERT_ID() FROM orders WHERE id = 1`;
  const before = await client.rows(state);
  expect(before[0].at(-1)).toBe(701);
  const statement = await client.prepare('SELECT note FROM orders WHERE id = ?');
  for (const [to, db] of [
    ['bank', bank],
    ['near', near],
    ['shop', shop],
  ]) {
    move(to);
    expect(await client.rows(state)).toEqual(before);
    expect((await statement.execute([1]))[0]).toEqual([{ note: db }]);
  }
  await client.query('SET autocommit = 0');
  move('bank');
  await client.query(
    "INSERT INTO orders (note) VALUES ('undone'); ROLLBACK; INSERT INTO orders (note) VALUES ('kept'); SET autocommit = 1",
  );
  expect(await notes(b, bank)).toEqual(['kept']);
});

test('keeps a role through a reset and a switch, as MySQL does through a reset', async () => {
  const [account, role] = [{ user: uniqueName('u'), password: 'secret' }, uniqueName('r')];
  for (const [server, db] of places.slice(0, 2)) {
    await server.sql(`CREATE USER ${account.user} IDENTIFIED BY 'secret'; CREATE ROLE ${role};
      GRANT ${role} TO ${account.user}; GRANT SELECT ON ${db}.* TO ${account.user}`);
    onTestFinished(() => server.sql(`DROP USER ${account.user}, ${role}`));
  }
  router.change({ accounts: [account] });
  const direct = await a.connect(account);
  const roles = [];
  for (const client of [direct, await router.connect('shop', account)]) {
    await client.query('SET ROLE ?', [role]);
    await client.reset();
    move('bank');
    roles.push((await client.query(`SELECT CURRENT_ROLE() r FROM ${client === direct ? shop : 'shop'}.orders`))[0]);
  }
  direct.destroy();
  expect(roles[1]).toEqual(roles[0]);
});

test('lets a transaction read anywhere, and applies none of one that writes to two servers', async () => {
  move('bank');
  const client = await router.connect('shop');
  await client.query(`BEGIN; SELECT * FROM users; SAVEPOINT s; INSERT INTO orders (note) VALUES ('undone'); ROLLBACK TO s;
    INSERT INTO orders (note) VALUES ('kept'); COMMIT`);
  await client.query("BEGIN; INSERT INTO orders (note) VALUES ('half')");
  for (const sql of [
    "INSERT INTO users (note) VALUES ('half')",
    "INSERT INTO orders (note) VALUES ('after')",
    'COMMIT',
  ]) {
    await expect(client.query(sql)).rejects.toThrow('could be half applied');
  }
  expect([await notes(b, bank), await notes(a, shop, 'users')]).toEqual([['kept'], []]);
  await expect(client.query('SET TRANSACTION READ ONLY; BEGIN; DELETE FROM orders')).rejects.toMatchObject({
    errno: 1792,
  });
  await client.query('ROLLBACK; DELETE FROM orders');
});

test('knows that a deadlock ended a transaction and that another error did not', async () => {
  const [one, two] = [await router.connect('shop'), await router.connect('shop')];
  await one.query("BEGIN; UPDATE orders SET note = 'one'");
  await expect(one.query("INSERT INTO orders VALUES (1, '')")).rejects.toMatchObject({ errno: 1062 });
  expect((await one.rows('SHOW WARNINGS'))[0][1]).toBe(1062);
  await two.query("BEGIN; SELECT * FROM orders; UPDATE users SET note = 'two'");
  const hold = holdOrders();
  const outcomes = await Promise.allSettled([
    one.query("UPDATE users SET note = 'one'"),
    two.query("UPDATE orders SET note = 'two'"),
  ]);
  expect(hold.isDrained()).toBe(false);
  await [one, two][outcomes.findIndex(({ status }) => status === 'fulfilled')].query('COMMIT');
  await until('the drain', hold.isDrained);
});

test('holds new work at transaction boundaries, lets open work finish, then sends the rest to the new side', async () => {
  const [open, begun, plain, other] = await Promise.all([1, 2, 3, 4].map(() => router.connect('shop')));
  await open.query('BEGIN; SELECT * FROM orders');
  await begun.query('BEGIN');
  await other.query('BEGIN; SELECT * FROM users');
  const hold = holdOrders();
  const held = [
    begun.value('SELECT note FROM orders WHERE id = 1'),
    plain.query("UPDATE orders SET note = 'x' WHERE note = ?", [bank + '!']),
  ];
  await router.untilHeld(2);
  await other.query("INSERT INTO users (note) VALUES ('passes')");
  await open.query("INSERT INTO orders (note) VALUES ('old side')");
  expect(hold.isDrained()).toBe(false);
  await open.query('COMMIT');
  await until('the drain', hold.isDrained);
  await b.sql(`INSERT INTO ${bank}.orders (note) VALUES ('${bank}!')`);
  move('bank');
  hold.release();
  expect(await Promise.all(held)).toMatchObject([bank, [{ affectedRows: 1 }, undefined]]);
  expect(await notes(a, shop)).toEqual(['old side']);
});

test('ends a hold by itself, and interrupts held work on KILL QUERY', async () => {
  const [client, killer] = [await router.connect('shop'), await router.connect('shop')];
  holdOrders();
  const held = expect(client.query('SELECT * FROM orders')).rejects.toMatchObject({ errno: 1317 });
  await router.untilHeld(1);
  await killer.query(`KILL QUERY ${client.threadId}`);
  await held;
  holdOrders(200);
  expect(await client.value('SELECT note FROM orders')).toBe(shop);
});

test('after missing the news, retries at the fence only what has seen nothing of the old side', async () => {
  const [plain, begun, reader] = await Promise.all([1, 2, 3].map(() => router.connect('shop')));
  await a.sql(`INSERT INTO ${shop}.fence VALUES (TRUE)`);
  await reader.query("BEGIN; INSERT INTO users (note) VALUES ('undone')");
  await expect(reader.query("INSERT INTO orders (note) VALUES ('reader')")).rejects.toMatchObject({
    errno: 1213,
    sqlState: '40001',
  });
  const writes = [
    plain.execute('INSERT INTO orders (note) VALUES (?)', ['plain']),
    begun.query("BEGIN; INSERT INTO orders (note) VALUES ('begun')"),
  ];
  await router.untilHeld(2);
  move('bank');
  await Promise.all(writes);
  expect(await notes(b, bank)).toEqual(['plain']);
  await begun.query('COMMIT');
  expect([(await notes(b, bank)).sort(), await notes(a, shop), await notes(a, shop, 'users')]).toEqual([
    ['begun', 'plain'],
    [],
    [],
  ]);
});

test('restarts only a transaction that has seen the old side, or the new side before the switch', async () => {
  const [stale, early, innocent] = await Promise.all([1, 2, 3].map(() => router.connect('shop')));
  move('shop');
  await stale.query('BEGIN; SELECT * FROM orders');
  await early.query('BEGIN; SELECT * FROM bank.users');
  await innocent.query('BEGIN; SELECT * FROM users');
  move('bank');
  for (const client of [stale, early])
    await expect(client.query('DELETE FROM orders')).rejects.toMatchObject({ errno: 1213 });
  await innocent.query("SELECT * FROM orders; INSERT INTO orders (note) VALUES ('kept'); COMMIT");
  expect(await notes(b, bank)).toEqual(['kept']);
});

test('spreads reads over healthy replicas, passes over lagging and dead ones, and falls back to the primary', async () => {
  const [r1, r2] = [await startProxy(a.port), await startProxy(a.port)];
  const shards = [{ ...shard('a', shop), replica: ['r1', 'r2', 'dead'] }];
  const own = await startTestRouter(
    { a, r1, r2, dead: { port: await freePort() } },
    { keyspaces: [keyspace('shop', shards)] },
  );
  const clients = await Promise.all([1, 2, 3, 4, 5, 6].map(() => own.connect('shop@replica')));
  const threads = () => Promise.all(clients.map((client) => client.value('SELECT PS_CURRENT_THREAD_ID() FROM orders')));
  const changes = async (step) => {
    const before = await threads();
    step();
    return (await threads()).filter((thread, at) => thread !== before[at]).length;
  };
  own.lag({ dead: 0 });
  await Promise.all(clients.map((client) => client.query('SET @kept = 1')));
  await threads();
  own.lag({ dead: null });
  expect(await changes(() => own.lag({ r1: 11, dead: null }))).toBe(3);
  expect(await changes(() => r2.refuse())).toBe(6);
  expect(await clients[0].value('SELECT @kept')).toBe(1);
  await own.close();
  await Promise.all([r1.stop(), r2.stop()]);
});

test('ends the connection when its server is lost in a transaction, and not when it was idle', async () => {
  const proxy = await startProxy(a.port);
  const own = await startTestRouter({ a: proxy }, { keyspaces });
  const [idle, busy] = [await own.connect('shop'), await own.connect('shop')];
  await idle.query('SELECT * FROM orders');
  await busy.query("BEGIN; INSERT INTO orders (note) VALUES ('lost')");
  proxy.cut();
  await expect(busy.query('COMMIT')).rejects.toMatchObject({ fatal: true });
  expect(await idle.value('SELECT COUNT(*) FROM orders')).toBe(1);
  await own.close();
  await proxy.stop();
});

test('loads a local file, and serves more clients than the server takes connections', async () => {
  const small = await startMysql({ flags: ['--max-connections=12', '--back-log=151', '--local-infile=ON'] });
  await small.sql(`CREATE DATABASE d; CREATE TABLE d.t (n INT)`);
  const own = await startTestRouter({ small }, { keyspaces: [keyspace('shop', [shard('small', 'd')])] });
  const clients = await Promise.all(Array.from({ length: 40 }, () => own.connect('shop', { as: 'app' })));
  const lines = Array.from({ length: 300 }, () => '1\n'.repeat(100));
  const [{ affectedRows }] = await clients[0].query({
    sql: "LOAD DATA LOCAL INFILE 'f' INTO TABLE shop.t",
    infileStreamFactory: () => Readable.from(lines.map((text) => Buffer.from(text))),
  });
  expect(affectedRows).toBe(30_000);
  await Promise.all(clients.map((client, n) => client.query(`SELECT ${n} INTO @mine`)));
  expect(await Promise.all(clients.map((client) => client.value('SELECT @mine')))).toEqual([...clients.keys()]);
  await own.close();
  await small.stop();
});

test('follows locks and temporary tables, and does not wait for a read outside a transaction', async () => {
  const [client, reader] = [await router.connect('shop'), await router.connect('shop')];
  move('bank');
  await client.query(
    'CREATE TEMPORARY TABLE picked SELECT * FROM users; SELECT * FROM orders; LOCK TABLES orders WRITE',
  );
  expect(await client.value('SELECT note FROM picked')).toBe(shop);
  const sql = `SELECT SLEEP(100) FROM users ${shop}`;
  reader.query(sql).catch(() => {});
  const thread = await until('the read', () =>
    a.value('SELECT id FROM information_schema.processlist WHERE info = ?', [sql]),
  );
  const hold = router.hold({ keyspaces: ['shop', 'bank'], tables: 'all', lastsMs: 60_000 });
  expect(hold.isDrained()).toBe(false);
  await client.query('UNLOCK TABLES');
  await until('the drain', hold.isDrained);
  hold.release();
  await a.sql('KILL ?', [thread]);
  await client.query('FLUSH TABLES orders WITH READ LOCK; SELECT * FROM users; UNLOCK TABLES; DELETE FROM orders');
});
