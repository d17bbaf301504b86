import { startMysql } from '@railswitch/sandbox';
import { afterAll, expect, test } from 'vitest';
import { openDatabase, startEngine } from './rig.ts';

/** The clocks go back at this second, from 03:00 to 02:00 on 26 October 2025. */
const AUTUMN = 1_761_440_400;
const OFFSETS = [-10_000, -1800, 1800];

const server = await startMysql();
afterAll(() => server.stop());
await server.sql(`INSERT INTO mysql.time_zone VALUES (1, 'N'); INSERT INTO mysql.time_zone_name VALUES ('Test/Summer', 1);
  INSERT INTO mysql.time_zone_transition_type VALUES (1, 0, 3600, 0, 'W'), (1, 1, 7200, 1, 'S');
  INSERT INTO mysql.time_zone_transition VALUES (1, ${AUTUMN - 10_000_000}, 1), (1, ${AUTUMN}, 0);
  SET GLOBAL time_zone = 'Test/Summer'`);
const engine = await startEngine({ own: server });

/** Rows on both sides of midnight and in both of the repeated hours, written by a client in the server's zone. */
const rows = (first) =>
  OFFSETS.map(
    (offset, at) => `SET timestamp = ${AUTUMN + offset};
        INSERT INTO t (id, n, other) VALUES (${first + at}, ${first + at}, '2025-07-01 00:30:00')`,
  ).join(';') + '; SET timestamp = DEFAULT';
const table = (more) =>
  `CREATE TABLE t (id INT PRIMARY KEY, n INT, at TIMESTAMP DEFAULT NOW(), other VARCHAR(20), ${more})`;
const seconds = (database) => database.rows('SELECT UNIX_TIMESTAMP(at) FROM t ORDER BY id');

test.each([
  ['a stored column', 'day DATE AS (DATE(at)) STORED', 'MODIFY id BIGINT'],
  ['a stored column beside a unique key', 'day DATE AS (DATE(at)) STORED, UNIQUE (n)', 'MODIFY id BIGINT'],
  ['a new column from a number', 'KEY (n)', 'ADD since DATETIME AS (FROM_UNIXTIME(n)) STORED'],
  ['a new default', 'KEY (n)', 'ADD hour INT DEFAULT (HOUR(at))'],
  ['a CHECK', 'CHECK (DAYOFMONTH(at) = 26)', 'MODIFY id BIGINT'],
])("%s is computed in the server's zone, and the repeated hour stays apart", async (_, more, change) => {
  const [setup, alter] = [`${table(more)}; ${rows(1)}`, `ALTER TABLE t ${change}, ALGORITHM = COPY`];
  const during = `${rows(11)}; UPDATE t SET n = n + 100`;
  const [live, twin] = [await engine.keyspace(setup), await openDatabase(server, `${setup}; ${during}; ${alter}`)];
  const name = await engine.hold(live.name, alter);
  await live.sql(during);
  await engine.act(name, 'cut-over');
  expect(await live.rows('SELECT * FROM t ORDER BY id')).toEqual(await twin.rows('SELECT * FROM t ORDER BY id'));
  // Here the twin is no judge: MySQL's own ALTER merges the two hours.
  expect((await seconds(live)).flat()).toEqual([...OFFSETS, ...OFFSETS].map((offset) => AUTUMN + offset));
});

test('an index on such a result finds its rows', async () => {
  const live = await engine.keyspace(`${table('KEY hour ((HOUR(at)))')}; ${rows(1)}`);
  await engine.change(live.name, 'ALTER TABLE t MODIFY id BIGINT');
  expect(await live.rows('SELECT id FROM t FORCE INDEX (hour) WHERE HOUR(at) = 2 ORDER BY id')).toEqual([[2], [3]]);
});

test("a column that is converted meanwhile gets the server's time too", async () => {
  const setup = `${table('day DATE AS (DATE(other)) STORED')}; INSERT INTO t (id, at, other) VALUES (1, NULL, '2025-07-01 00:30:00')`;
  const alter = 'ALTER TABLE t MODIFY other TIMESTAMP NULL';
  const [live, twin] = [await engine.keyspace(setup), await openDatabase(server, `${setup}; ${alter}`)];
  await engine.change(live.name, alter);
  expect(await live.state()).toEqual(await twin.state());
});

test('with a TIMESTAMP in the row key, such a result is refused', async () => {
  const live = await engine.keyspace('CREATE TABLE t (at TIMESTAMP PRIMARY KEY, n INT, day DATE AS (DATE(at)) STORED)');
  await expect(engine.start(live.name, 'ALTER TABLE t MODIFY n BIGINT')).rejects.toThrow(/copied in UTC.*day/);
});
