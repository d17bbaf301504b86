import { createLedger, numbers, sharedMysql, uniqueName } from '@railswitch/sandbox';
import { afterAll, expect, test } from 'vitest';
import { shard, startService } from '../support/service.ts';
import { openDatabase } from './rig.ts';

const a = await sharedMysql('a');
const service = await startService({ servers: { a } });
afterAll(() => service.stop());

async function start({ name: database }, sql, options) {
  const name = uniqueName('w');
  await service.keyspace(database, [shard('a', database)]);
  await service.create({
    kind: 'schema-change',
    name,
    keyspace: database,
    sql,
    options: { postponeCutOver: true, ...options },
  });
  return name;
}

test('parallel workers number rows as MySQL does, across a crash and updates of every row', async () => {
  const setup = `CREATE TABLE t (old INT AUTO_INCREMENT UNIQUE, k CHAR(12) PRIMARY KEY, v INT) AUTO_INCREMENT = 90000;
    INSERT INTO t (k, v) ${numbers(6000)} SELECT LEFT(SHA2(n, 256), 12), n FROM s`;
  const alter = 'ALTER TABLE t DROP old, ADD id INT AUTO_INCREMENT UNIQUE';
  const update = 'UPDATE t SET v = -v';
  const [live, twin] = [
    await openDatabase(a, setup),
    await openDatabase(a, `${setup}; ${update}; ${alter}, ALGORITHM = COPY`),
  ];
  service.hold('copy:before-commit');
  const name = await start(live, alter, { chunkRows: 100 });
  await service.reached('copy:before-commit');
  await service.crash(() => service.release('copy:before-commit'));
  await service.reach(name, 'ready');
  await live.sql(update);
  await service.act(name, 'cut-over');
  await service.reach(name, 'completed');
  expect(await live.state({ counters: false })).toEqual(await twin.state({ counters: false }));
  expect((await live.sql("INSERT INTO t (k) VALUES ('next')")).insertId).toBe(6001);
  expect(await live.ours()).toEqual([expect.stringContaining('_old0_')]);
});

test('under inserts and deletes the numbers are unique, even with no unique key, and a row keeps its own', async () => {
  const live = await openDatabase(a, '');
  const ledger = await createLedger(a, live.name, 6000);
  const stop = await ledger.run([a, live.name]);
  const name = await start(live, 'ALTER TABLE accounts ADD n INT AUTO_INCREMENT INVISIBLE, ADD KEY (n)', {
    chunkRows: 200,
  });
  await service.reach(name, 'ready');
  const shadow = (await live.ours()).find((table) => table.includes('_new0_'));
  const numbersIn = async (table) => new Map(await live.rows(`SELECT id, n FROM ${table}`));
  const earlier = await numbersIn(shadow);
  await stop.more();
  await service.act(name, 'cut-over');
  await service.reach(name, 'completed');
  await stop.more();
  await stop();
  await ledger.assertIn([a, live.name]);
  const later = await numbersIn('accounts');
  expect(new Set(later.values()).size).toBe(later.size);
  const neverDeleted = await numbersIn("accounts WHERE owner <> 'new'");
  expect([...neverDeleted].filter(([id, n]) => n !== earlier.get(id))).toEqual([]);
});

test.each([
  'HASH (k) PARTITIONS 3',
  'LIST (k % 2) SUBPARTITION BY KEY (k) SUBPARTITIONS 2 (PARTITION odd VALUES IN (1), PARTITION even VALUES IN (0))',
])('rows are numbered partition by partition, by %s', async (partitioning) => {
  const setup = `CREATE TABLE t (k INT PRIMARY KEY) PARTITION BY ${partitioning}; INSERT INTO t ${numbers(100)} SELECT n FROM s`;
  const alter = 'ALTER TABLE t ADD id INT AUTO_INCREMENT, ADD KEY (id)';
  const [live, twin] = [await openDatabase(a, setup), await openDatabase(a, `${setup}; ${alter}, ALGORITHM = COPY`)];
  await service.reach(await start(live, alter, { chunkRows: 7, postponeCutOver: false }), 'completed');
  expect(await live.state({ counters: false })).toEqual(await twin.state({ counters: false }));
});
