import { numbers, sharedMysql } from '@railswitch/sandbox';
import { describe, expect, test } from 'vitest';
import { openDatabase, startEngine } from './rig.ts';

const server = await sharedMysql('a');
const engine = await startEngine({ a: server });

const members = (count) => Array.from({ length: count }, (_, at) => `'m${at}'`).join();

test.each([
  ['few values', 3, 'n % 8', ''],
  ['many values', 10, 'n % 1000', ''],
  ['many values, descending', 10, 'n % 1000', 'DESC'],
  ['far-flung values', 50, 'n * 100000000000', ''],
])('a key that starts with a SET of %s is read a bounded number of times', async (_, count, value, direction) => {
  const ROWS = 6000;
  const live = await engine.keyspace(`CREATE TABLE t (s SET(${members(count)}), n INT, PRIMARY KEY (s ${direction}, n));
    INSERT INTO t ${numbers(ROWS)} SELECT ${value}, n FROM s; ANALYZE TABLE t`);
  const before = await live.state();
  const fetched = async () =>
    Number(
      await server.value(
        `SELECT count_fetch FROM performance_schema.table_io_waits_summary_by_table
         WHERE object_schema = ? AND object_name = 't'`,
        [live.name],
      ),
    );
  const name = await engine.hold(live.name, 'ALTER TABLE t FORCE', { chunkRows: 40 });
  // A scan for each of the 150 chunks would be over 400 times.
  expect((await fetched()) / ROWS).toBeGreaterThanOrEqual(2);
  expect((await fetched()) / ROWS).toBeLessThan(count > 12 ? 80 : 15);
  await engine.act(name, 'cut-over');
  await engine.reach(name, 'completed');
  expect(await live.state()).toEqual(before);
});

test.each(['s', 's DESC, n', 'n, s'])('a SET of 64 members is exact in the key (%s)', async (key) => {
  const setup = `CREATE TABLE t (s SET(${members(64)}), n INT, v INT, PRIMARY KEY (${key}));
    INSERT INTO t ${numbers(300)} SELECT (n % 4) << 62 | n, n % 2, n FROM s`;
  const write = 'UPDATE t SET v = -v WHERE v % 3 = 0; DELETE FROM t WHERE v % 7 = 0';
  const [live, twin] = [await engine.keyspace(setup), await openDatabase(server, `${setup}; ${write}`)];
  const name = await engine.hold(live.name, 'ALTER TABLE t FORCE', { chunkRows: 7 });
  const { progress, verification } = await engine.workflows.get(name);
  expect([progress.rowsCopied, verification.rowsCompared]).toEqual([300, 300]);
  await live.sql(write);
  await engine.act(name, 'cut-over');
  await engine.reach(name, 'completed');
  expect(await live.state()).toEqual(await twin.state());
});

test.each([
  ['VARCHAR(9) COLLATE utf8mb4_bin', 'copied'],
  ['VARCHAR(9) COLLATE utf8mb4_bin', 'followed'],
  ['CHAR(9) COLLATE utf8mb4_bin', 'followed', 'MODIFY v INT AUTO_INCREMENT, ADD KEY (v)'],
  ['VARCHAR(9) COLLATE utf32_bin', 'followed'],
  ['TEXT COLLATE utf8mb4_bin', 'followed'],
])(
  'a key of %s with a surrogate is named when it is %s, and numbered once it is mended',
  async (type, when, clauses = 'ADD id INT AUTO_INCREMENT, ADD KEY (id)') => {
    const insert = "INSERT INTO t VALUES (_ucs2 X'0062D83DDE00', 2)";
    const live = await engine.keyspace(`CREATE TABLE t (k ${type}, v INT, PRIMARY KEY (k(9)));
    INSERT INTO t VALUES ('b', 1); ${when === 'copied' ? insert : ''}`);
    const name = await engine.start(live.name, `ALTER TABLE t ${clauses}`, {
      postponeCutOver: true,
    });
    if (when === 'followed') await engine.reach(name, 'ready').then(() => live.sql(insert));
    expect((await engine.reach(name, 'failed')).error).toMatchObject({
      code: 'rows-rejected',
      detail: expect.stringMatching(/t \(k = X'0*62\w+'\): .*surrogate cannot be numbered/),
    });
    await live.sql("UPDATE t SET k = 'b😀' WHERE v = 2");
    await engine.act(name, 'retry');
    await engine.reach(name, 'ready');
    await engine.act(name, 'cut-over');
    await engine.reach(name, 'completed');
    const rows = await live.rows('SELECT * FROM t ORDER BY v');
    expect(rows.map((row) => [row[0], row.at(-1)])).toEqual([
      ['b', 1],
      ['b😀', 2],
    ]);
  },
);

test('a table without a key is not numbered while a value holds a surrogate', async () => {
  const live = await engine.keyspace(
    "CREATE TABLE t (v VARCHAR(9)); INSERT INTO t VALUES ('a'), (_ucs2 X'0062D83D'), ('c')",
  );
  const name = await engine.start(live.name, 'ALTER TABLE t ADD id INT AUTO_INCREMENT, ADD KEY (id)');
  expect((await engine.reach(name, 'failed')).error.code).toBe('rows-rejected');
  await engine.act(name, 'abort');
});

describe('a large table with a FULLTEXT index', () => {
  const TABLE = `CREATE TABLE p (id INT PRIMARY KEY); INSERT INTO p VALUES (1);
    CREATE TABLE t (a INT, id INT, s TEXT, pad TEXT, PRIMARY KEY (id, a), FULLTEXT (s))`;
  const ROWS = `INSERT INTO t ${numbers(1500)} SELECT 1, n, 'word', REPEAT('x', 1000) FROM s; ANALYZE TABLE t`;

  test.each(['DROP PRIMARY KEY', 'DROP PRIMARY KEY, RENAME COLUMN id TO n, ADD FOREIGN KEY (a) REFERENCES p (id)'])(
    "gets MySQL's own definition from %s",
    async (clauses) => {
      const [alter, write] = [`ALTER TABLE t ${clauses}`, 'DELETE FROM t WHERE id = 7'];
      const live = await engine.keyspace(`${TABLE}; ${ROWS}`);
      const twin = await openDatabase(server, `${TABLE}; ${ROWS}; ${write}; ${alter}`);
      const name = await engine.hold(live.name, alter);
      await live.sql(write);
      await engine.act(name, 'cut-over');
      await engine.reach(name, 'completed');
      expect(await live.state()).toEqual(await twin.state());
    },
  );

  const LOSE_KEY = 'ALTER TABLE t DROP PRIMARY KEY, DROP id';
  const refusal = { code: 'preflight-failed', message: expect.stringContaining('FULLTEXT index and let writes go on') };

  test('cannot lose the columns of its only key, and nothing is created', async () => {
    const live = await engine.keyspace(`${TABLE}; ${ROWS}`);
    await expect(engine.start(live.name, LOSE_KEY)).rejects.toMatchObject(refusal);
    expect(await live.ours()).toEqual([]);
  });

  test('is not cut over if it was small when that change began', async () => {
    const live = await engine.keyspace(TABLE);
    const name = await engine.hold(live.name, LOSE_KEY);
    await live.sql(ROWS);
    const before = await live.state();
    await expect(engine.act(name, 'cut-over')).rejects.toMatchObject(refusal);
    await engine.act(name, 'abort');
    expect(await live.state()).toEqual(before);
  });
});
