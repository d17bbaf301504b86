import { createCipheriv } from 'node:crypto';
import { sharedMysql } from '@railswitch/sandbox';
import fc from 'fast-check';
import { afterAll, expect, test } from 'vitest';
import { keyspace, shard, startTestRouter } from './test-router.ts';

const [a, b] = await Promise.all([sharedMysql('a'), sharedMysql('b')]);
const whole = await a.database();
const parts = [];
for (const [at, range] of ['-40', '40-80', '80-c0', 'c0-'].entries()) {
  const server = at < 2 ? a : b;
  parts.push({ server, ...shard(at < 2 ? 'a' : 'b', await server.database(), range) });
}
const places = [{ server: a, database: whole }, ...parts];
for (const { server, database } of places) {
  await server.sql(`USE ${database};
    CREATE TABLE t (id BIGINT PRIMARY KEY, n INT, d DECIMAL(40, 10), f FLOAT, ai VARCHAR(9) COLLATE utf8mb4_0900_ai_ci,
      pad VARCHAR(9) COLLATE utf8mb4_unicode_ci, l CHAR(9) CHARSET latin1, bin VARBINARY(40), e ENUM('z', 'a', 'm'), tm TIME(3), dt DATETIME(6),
      ts TIMESTAMP(2), bits BIT(9), j JSON);
    CREATE TABLE items (id INT AUTO_INCREMENT PRIMARY KEY, owner BIGINT NOT NULL, country INT) AUTO_INCREMENT = 900;
    CREATE TABLE tickets (id INT AUTO_INCREMENT PRIMARY KEY, note VARCHAR(9)) AUTO_INCREMENT = 900;
    CREATE TABLE names (name VARCHAR(5) COLLATE utf8mb4_0900_bin PRIMARY KEY); CREATE TABLE stray (id INT);
    CREATE TABLE spots (id INT PRIMARY KEY, spot POINT);
    CREATE TABLE countries (id INT PRIMARY KEY); INSERT INTO countries VALUES (1), (2)`);
}
const key = (column, fn = 'hash') => ({ column, function: fn });
const shardKeys = {
  t: key('id'),
  items: key('owner'),
  tickets: key('id'),
  spots: key('id'),
  names: key('name', 'xxhash'),
};
const topology = {
  keyspaces: [keyspace('shop', parts, { shardKeys, referenceTables: ['countries'] })],
};
const router = await startTestRouter({ a, b }, topology);
const [sharded, plain] = [await router.connect('shop'), await a.connect({ database: whole })];
afterAll(async () => {
  plain.destroy();
  await router.close();
  for (const { server, database } of places) await server.sql(`DROP DATABASE ${database}`);
});

const des = createCipheriv('des-ede3', Buffer.alloc(24), null).setAutoPadding(false);
const partOf = (id) =>
  des.update(Buffer.from(BigInt.asUintN(64, BigInt(id)).toString(16).padStart(16, '0'), 'hex'))[0] >> 6;
const both = (sql, values) => Promise.all([sharded.query(sql, values), plain.query(sql, values)]);

const some = (...values) => fc.constantFrom(null, ...values);
const text = some('', 'a', 'A', 'á', 'a ', 'a\t', 'ß', 'ss', 'st', 'ßßßßßßßßa', 'ßßßßßßßßb', 'Z', 'ä');
const rows = fc.sample(
  fc.tuple(
    some(-5, 0, 7, 10, 100),
    some('-0.5', '0.0000000001', '123456789012345678901234567890.1', '123456789012345678901234567890.2', '-9', '10'),
    some(1.0000001, 1.0000002, -2.5, 1e20, 1e-20),
    text,
    text,
    text,
    text,
    some('z', 'a', 'm'),
    some('-100:00:00', '-00:00:00.001', '09:00:00', '100:00:00'),
    some('1000-01-01', '2024-02-29 01:02:03.000001', '2024-02-29 01:02:03'),
    some('2001-01-01 00:00:00.01', '2001-01-01', '2037-01-01'),
    some(0, 2, 256),
    some('1'),
  ),
  { seed: 6, numRuns: 120 },
);
for (const [at, row] of rows.entries()) await both('INSERT INTO t VALUES (?)', [[at - 20, ...row]]);

/** Both protocols must give what one server gives, cell for cell. */
async function expectSame(sql, values = [], arrange = (found) => found) {
  for (const method of ['query', 'execute']) {
    const [ours, theirs] = await Promise.all(
      [sharded, plain].map((connection) => connection[method]({ sql, rowsAsArray: true }, values)),
    );
    expect(arrange(ours[0]), `${method} ${sql}`).toEqual(arrange(theirs[0]));
    expect(ours[1].map(({ name }) => name)).toEqual(theirs[1].map(({ name }) => name));
  }
}
const unordered = (found) => found.map((row) => JSON.stringify(row)).sort();

async function expectPlaced(table, column) {
  const found = await Promise.all(
    parts.map(({ server, database }) => server.sql(`SELECT id, ${column} k FROM ${database}.${table}`)),
  );
  for (const [at, own] of found.entries()) for (const { k } of own) expect(partOf(k)).toBe(at);
  return found.flat().map(({ id }) => id);
}

test('puts each row on the shard that its key hashes to', async () => {
  expect(await expectPlaced('t', 'id')).toHaveLength(rows.length);
});

const columns = ['n', 'd', 'f', 'ai', 'pad', 'l', 'bin', 'e', 'tm', 'dt', 'ts', 'bits'];

test('orders and limits by any column as one server does', async () => {
  const term = fc.tuple(fc.constantFrom(...columns), fc.constantFrom('', ' DESC')).map((words) => words.join(''));
  const where = fc.constantFrom(
    '',
    'WHERE n > 0',
    'WHERE id IN (1, 2, 3, 4, -7)',
    'WHERE id = 1 OR n = 7',
    'WHERE n BETWEEN 0 AND id = 1',
    'WHERE NOT id = 4',
  );
  const limit = fc.constantFrom('', 'LIMIT 0', 'LIMIT 7', 'LIMIT 50, 9', 'LIMIT 5 OFFSET 117');
  for (const column of columns) await expectSame(`SELECT id FROM t ORDER BY ${column}, id`);
  for (const [terms, condition, rest] of fc.sample(
    fc.tuple(fc.array(term, { minLength: 1, maxLength: 3 }), where, limit),
    { seed: 6, numRuns: 40 },
  )) {
    await expectSame(`SELECT * FROM t ${condition} ORDER BY ${terms.join()}, id DESC ${rest}`);
  }
  await expectSame('SELECT x.id AS n, x.n m FROM t x WHERE n <> ? ORDER BY m, 1 DESC', [7]);
  expect(
    (await sharded.execute('SELECT id FROM shop.t WHERE id > ? ORDER BY id LIMIT ?, ?', [0, '2', '2']))[0],
  ).toEqual([{ id: 3 }, { id: 4 }]);
  await expectSame('SELECT * FROM t', [], unordered);
  await expectSame('SELECT x.id, c.id FROM t x LEFT JOIN countries c ON c.id < x.n ORDER BY x.id', [], unordered);
  await expectSame('SELECT id FROM t LIMIT 100, 50', [], (found) => found.length);
});

test('counts, sums and groups as one server does', async () => {
  for (const where of ['', 'WHERE n = 12345', 'WHERE id IN (1, 4)']) {
    await expectSame(
      `SELECT COUNT(*), COUNT(n), COUNT(DISTINCT id), SUM(n), SUM(d) total, SUM(n * 0.5e0), SUM(-d) FROM t ${where}`,
    );
    await expectSame(
      `SELECT ${['n', 'd', 'f', 'bin', 'e', 'tm', 'dt', 'ts'].map((column) => `MIN(${column}), MAX(${column})`).join()} FROM t ${where}`,
    );
  }
  await expectSame("SELECT MAX(ai), MAX(pad), MIN(l) FROM t WHERE ai > 'b' AND l > 'b'");
  for (const column of columns)
    await expectSame(`SELECT COUNT(*), MIN(id), SUM(n) FROM t GROUP BY ${column} ORDER BY ${column}`);
  await expectSame('SELECT e, COUNT(*) c FROM t GROUP BY e ORDER BY c DESC, e LIMIT 2');
  await expectSame('SELECT DISTINCT n, e FROM t ORDER BY n, e LIMIT 3, 9');
  await expectSame('SELECT id, AVG(n) FROM t GROUP BY id HAVING AVG(n) > 0 ORDER BY id LIMIT 9');
  await expectSame('SELECT COUNT(*) FROM t LIMIT 1, 1');
});

test('sends a statement that fixes the key to one shard, where anything goes', async () => {
  await both(
    "INSERT INTO items (id, owner, country) VALUES (1, 4, 1), (2, '4', 2); INSERT INTO items SET id = 3, owner = -7, country = 1",
  );
  await expectSame('SELECT AVG(n), GROUP_CONCAT(ai) FROM t WHERE (n IS NULL OR TRUE) AND (? = t.id)', [4]);
  await expectSame(
    `SELECT i.id, c.id FROM t JOIN items i ON i.owner = t.id LEFT JOIN countries c ON c.id = i.country WHERE t.id = ? ORDER BY i.id`,
    ['4'],
  );
  await expectSame('SELECT COUNT(*) FROM countries');
  await expectSame('SELECT id FROM t WHERE id = 4.0 AND id = 0x04');
  await both(
    'UPDATE t SET n = 1, id = 4 WHERE id = 4; INSERT INTO t (id) VALUES (5) ON DUPLICATE KEY UPDATE id = VALUES(id), n = 2; DELETE FROM t WHERE id IN (-7)',
  );
  await both(
    "INSERT INTO names VALUES ('é\\'s'); INSERT INTO names VALUES (5); INSERT INTO names VALUES ('05'); INSERT INTO names VALUES (X'6869')",
  );
  for (const name of ["é's", 'hi', '5']) await expectSame('SELECT AVG(1) FROM names WHERE name = ?', [name]);
  await expectSame("SELECT name FROM names WHERE name < '9' AND name = 5", [], unordered);
  await expectSame('SELECT * FROM t ORDER BY id');
});

test.each([
  ['SELECT AVG(n) FROM t', 'AVG'],
  ['SELECT COUNT(*) + 1 FROM t', 'around an aggregate'],
  ['SELECT COUNT(DISTINCT n) FROM t', 'DISTINCT'],
  ['SELECT n FROM t GROUP BY n HAVING COUNT(*) > 1', 'HAVING'],
  ['SELECT ROW_NUMBER() OVER () FROM t', 'OVER'],
  ['SELECT id FROM t ORDER BY RAND()', 'ORDER BY an expression'],
  ['SELECT id FROM t ORDER BY j', 'json column'],
  ['SELECT id FROM spots ORDER BY spot', 'point column'],
  ['SELECT * FROM t JOIN items i ON i.id = t.id WHERE t.id = 1', 'join cannot span'],
  [
    'SELECT * FROM t LEFT JOIN items i ON TRUE LEFT JOIN countries c ON i.owner = t.id WHERE t.id = 1',
    'join cannot span',
  ],
  ['SELECT * FROM t WHERE id = 1 AND n IN (SELECT n FROM t)', 'subquery'],
  ['SELECT id FROM t WHERE id = 1 UNION SELECT id FROM t', 'UNION'],
  ['SELECT * FROM (SELECT 1) d LEFT JOIN t ON FALSE', 'join cannot span'],
  ['SELECT c.id FROM t, countries c ORDER BY id', 'not named as a column of t'],
  ['SELECT * FROM stray', 'no sharding key'],
  ['INSERT INTO t (id) VALUES (1001), (1002), (1003), (1004)', 'Insert each shard'],
  ['INSERT INTO t (id) VALUES (1000 + 1)', 'literal or a parameter'],
  ['INSERT INTO t (id) SELECT 1001', 'VALUES or SET'],
  ["INSERT INTO names VALUES ('abcde ')", 'fits the column'],
  ["INSERT INTO tickets (note) VALUES ('a'), ('b')", 'one row'],
  ["REPLACE INTO tickets (note) VALUES ('a')", 'plain INSERT'],
  ['UPDATE t SET id = 4 WHERE id = 1', 'changing the sharding key'],
  ['INSERT INTO t (id) VALUES (1) ON DUPLICATE KEY UPDATE id = id + 1', 'changing the sharding key'],
  ['DELETE FROM t WHERE id IN (1, 4)', 'half applied'],
  ['DELETE FROM t WHERE id = 1 AND n = 0 OR TRUE', 'half applied'],
  ['DELETE FROM countries', 'reference table'],
  ['TRUNCATE t', 'schema change'],
])('refuses %s', async (sql, reason) => {
  await expect(sharded.query(sql)).rejects.toMatchObject({ errno: 1235, message: expect.stringContaining(reason) });
});

test('keeps generated ids unique across shards and routers, also where the id is the sharding key', async () => {
  const second = await startTestRouter({ a, b }, topology);
  const clients = await Promise.all([router, router, second, second].map((each) => each.connect('shop')));
  const forms = ['(note) VALUES (?)', 'VALUES (NULL, ?)', 'SET note = ?', '(note, id) VALUES (?, DEFAULT)'];
  const given = [];
  await Promise.all(
    clients.map(async (client, lane) => {
      for (let turn = 0; turn < 12; turn++) {
        await client.execute('INSERT INTO items (owner) VALUES (?), (?)', [turn, turn]);
        const [{ insertId }] = await (turn % 3
          ? client.query(`INSERT INTO tickets ${forms[lane]}`, ['x'])
          : client.execute('INSERT INTO tickets VALUES (?, ?)', [null, 'x']));
        expect(await client.value('SELECT LAST_INSERT_ID()')).toBe(insertId);
        given.push(insertId);
      }
    }),
  );
  await second.close();
  const items = (await expectPlaced('items', 'owner')).filter((id) => id >= 900);
  expect(new Set(items).size).toBe(96);
  expect(unordered(await expectPlaced('tickets', 'id'))).toEqual(unordered(given));
  expect(Math.min(...given)).toBeGreaterThanOrEqual(900);
});

test("follows a reshard's rules for each role, and counts the queries of each side", async () => {
  const shards = topology.keyspaces[0].shards;
  const own = await startTestRouter(
    { a, b },
    {
      keyspaces: [keyspace('shop', [shard('a', whole)], { shardKeys })],
      shardRules: [{ keyspace: 'shop', role: 'rdonly', shards, workflow: 'split' }],
    },
  );
  const where = async (name) => (await own.connect(name)).value('SELECT DATABASE() FROM t WHERE id = 4');
  expect([await where('shop'), await where('shop@rdonly')]).toEqual([whole, parts[partOf(4)].database]);
  const sides = () =>
    own.reports.flatMap(({ status }) => status.queries.map(({ role, workflow }) => `${role} ${workflow}`));
  await expect.poll(() => new Set(sides())).toEqual(new Set(['primary null', 'rdonly split']));
  await own.close();
});
