import { startMysql } from '@railswitch/sandbox';
import { afterAll, expect, test } from 'vitest';
import { openDatabase, startEngine } from './rig.ts';

const server = await startMysql({
  flags: [
    '--default-time-zone=+09:00',
    '--sql-mode=ANSI,NO_BACKSLASH_ESCAPES,STRICT_TRANS_TABLES,NO_AUTO_VALUE_ON_ZERO',
    '--auto-increment-increment=10',
    '--auto-increment-offset=3',
  ],
});
afterAll(() => server.stop());
const engine = await startEngine({ own: server });

test.each(['copy', 'auto'])("SQL is read in the server's own dialect, by method %s", async (method) => {
  const setup = "CREATE TABLE t (id INT PRIMARY KEY, a CHAR(1)); INSERT INTO t VALUES (1, 'a')";
  const alter = `ALTER TABLE "t" RENAME COLUMN "a" TO "b""c", ADD dir VARCHAR(9) DEFAULT 'C:\\', ADD at TIMESTAMP DEFAULT '2020-01-01 12:00:00'`;
  const [live, twin] = [await engine.keyspace(setup), await openDatabase(server, `${setup}; ${alter}`)];
  await engine.change(live.name, alter, { method });
  expect(await live.state()).toEqual(await twin.state());
});

test("times convert in the server's zone, through the copy, following and a revert", async () => {
  const table =
    'CREATE TABLE t (id INT PRIMARY KEY, a DATETIME(3), b TIMESTAMP(6) NULL, c TIMESTAMP NULL, d VARCHAR(20), e TIMESTAMP NULL, same TIMESTAMP NULL)';
  const times = (id, time) => `(${id}, ${Array(6).fill(time).join()})`;
  const rows = (id) =>
    `INSERT INTO t VALUES ${times(id, "'2025-07-01 02:00:00'")}, ${times(id + 1, 'NULL')}, ${times(id + 2, "'0000-00-00 00:00:00'")}`;
  const alter =
    'ALTER TABLE t MODIFY a TIMESTAMP(3) NULL, MODIFY b DATETIME(6), MODIFY c VARCHAR(30), MODIFY d TIMESTAMP NULL, MODIFY e BIGINT';
  const [live, twin] = [
    await engine.keyspace(`${table}; ${rows(1)}`),
    await openDatabase(server, `${table}; ${rows(1)}; ${rows(11)}`),
  ];
  const name = await engine.hold(live.name, alter);
  await live.sql(rows(11));
  await engine.act(name, 'cut-over');
  const original = await twin.state();
  await twin.sql(alter);
  expect(await live.state()).toEqual(await twin.state());
  await live.sql('UPDATE t SET id = -id; UPDATE t SET id = -id');
  await engine.act(name, 'revert');
  expect(await live.state()).toEqual(original);
});

test("a new column that defaults to the time gets the server's", async () => {
  const live = await engine.keyspace('CREATE TABLE t (id INT PRIMARY KEY); INSERT INTO t VALUES (1)');
  await engine.change(
    live.name,
    'ALTER TABLE t ADD a DATETIME DEFAULT CURRENT_TIMESTAMP, ADD b TIMESTAMP DEFAULT CURRENT_TIMESTAMP',
    { method: 'copy' },
  );
  expect(await live.rows('SELECT TIMESTAMPDIFF(HOUR, a, NOW()), TIMESTAMPDIFF(HOUR, b, NOW()) FROM t')).toEqual([
    [0, 0],
  ]);
});

test("rows are numbered by the server's increment and offset, and its mode keeps zeros", async () => {
  const setup = `CREATE TABLE t (k INT PRIMARY KEY, n INT); INSERT INTO t VALUES (1, NULL), (2, 0), (3, 44), (4, NULL), (5, NULL)`;
  const alter = 'ALTER TABLE t MODIFY n INT AUTO_INCREMENT UNIQUE';
  const [live, twin] = [
    await engine.keyspace(setup),
    await openDatabase(server, `${setup}; ${alter}, ALGORITHM = COPY`),
  ];
  await engine.change(live.name, alter, { chunkRows: 3 });
  expect(await live.state({ counters: false })).toEqual(await twin.state({ counters: false }));
});

test("a new AUTO_INCREMENT column's counter is MySQL's where that knows the row count", async () => {
  const setup = 'CREATE TABLE t (k INT PRIMARY KEY); INSERT INTO t VALUES (1), (2), (3); ANALYZE TABLE t';
  const alter = 'ALTER TABLE t ADD id INT AUTO_INCREMENT UNIQUE, ALGORITHM = COPY';
  const [live, twin] = [await engine.keyspace(setup), await openDatabase(server, `${setup}; ${alter}`)];
  await engine.change(live.name, alter);
  const counter = ({ name }) =>
    server.value("SELECT auto_increment FROM information_schema.tables WHERE table_schema = ? AND table_name = 't'", [
      name,
    ]);
  expect([await live.state(), await counter(live)]).toEqual([await twin.state(), await counter(twin)]);
});

test("the histograms that MySQL's ALTER keeps are kept", async () => {
  const setup = `CREATE TABLE t (id INT PRIMARY KEY, a INT, b INT, c INT); INSERT INTO t VALUES (1, 1, 1, 1), (2, 5, 5, 5);
    ANALYZE TABLE t UPDATE HISTOGRAM ON a, b, c WITH 7 BUCKETS`;
  const alter = 'ALTER TABLE t MODIFY b BIGINT, RENAME COLUMN c TO d, ADD CHECK (a > 0)';
  const [live, twin] = [await engine.keyspace(setup), await openDatabase(server, `${setup}; ${alter}`)];
  await engine.change(live.name, alter);
  const histograms = ({ name }) =>
    server.sql(
      `SELECT column_name, JSON_EXTRACT(histogram, '$.buckets', '$."number-of-buckets-specified"') histogram
       FROM information_schema.column_statistics WHERE schema_name = ? AND table_name = 't'`,
      [name],
    );
  expect(await histograms(twin)).toHaveLength(1);
  expect(await histograms(live)).toEqual(await histograms(twin));
});
