// Each write comes after the search of all rows for orphans, and before the lock.
import { numbers, startMysql, uniqueName } from '@railswitch/sandbox';
import { afterAll, afterEach, expect, test } from 'vitest';
import { rowsUnderLock } from '../support/rows-under-lock.ts';
import { shard, startService } from '../support/service.ts';
import { openDatabase } from './rig.ts';

// On a shared server, another test's XA transaction could be a reason to search all rows again.
const a = await startMysql();
const service = await startService({ servers: { a } });
afterAll(() => service.stop().then(() => a.stop()));
afterEach(() => ['cut-over:checked', 'cut-over:synced'].forEach(service.release));

const setup = (children) => `CREATE TABLE g (id INT PRIMARY KEY); INSERT INTO g VALUES (1), (2);
  CREATE TABLE p (id INT PRIMARY KEY, code CHAR(4) UNIQUE, g INT, FOREIGN KEY (g) REFERENCES g (id) ON DELETE CASCADE);
  INSERT INTO p ${numbers(1000)} SELECT n, n, IF(n = 7, 2, 1) FROM s;
  CREATE TABLE t (id INT PRIMARY KEY, code CHAR(4)); INSERT INTO t ${numbers(children)} SELECT n, 1 + n % 1000 FROM s`;
const ADD_KEY = 'ALTER TABLE t ADD CONSTRAINT owner FOREIGN KEY (code) REFERENCES p (code)';

async function writeLate(live, alter, write) {
  const name = uniqueName('w');
  await service.keyspace(live.name, [shard('a', live.name)]);
  const options = { postponeCutOver: true, cutOverThresholdMs: 30_000 };
  await service.create({ kind: 'schema-change', name, keyspace: live.name, sql: alter, options });
  await service.reach(name, 'ready');
  service.hold('cut-over:checked');
  const reply = service.request('POST', `/workflows/${name}/cut-over`, {});
  await service.reached('cut-over:checked');
  await live.sql(write);
  service.release('cut-over:checked');
  return { name, reply };
}

test.each([
  ['an inserted child', "INSERT INTO t VALUES (0, 'x')", 'x'],
  [
    'an updated child whose key is converted',
    "UPDATE t SET code = 'x' WHERE id = 5",
    'x',
    `${ADD_KEY}, MODIFY id CHAR(9)`,
  ],
  ['a deleted parent', 'DELETE FROM p WHERE id = 7', '7'],
  [
    'an updated parent that is copied too',
    "UPDATE p SET code = 'x' WHERE id = 7",
    '7',
    `ALTER TABLE p FORCE; ${ADD_KEY}`,
  ],
  ['a minimal row image', 'SET binlog_row_image = MINIMAL; DELETE FROM p WHERE id = 7', '7'],
  ['a cascade to the parent', 'DELETE FROM g WHERE id = 2', '7'],
  ['a truncated parent', 'TRUNCATE p', '1'],
])('%s fails the change as it does in MySQL, and the orphan is named', async (_, write, value, alter = ADD_KEY) => {
  const [live, twin] = [await openDatabase(a, setup(1000)), await openDatabase(a, `${setup(1000)}; ${write}`)];
  const original = await twin.state();
  await expect(twin.sql(alter)).rejects.toMatchObject({ errno: 1452 });
  const { name, reply } = await writeLate(live, alter, write);
  expect((await reply).body).toMatchObject({
    code: 'rows-rejected',
    detail: expect.stringMatching(`t has code = ${value}\\d*, for which foreign key owner finds no row of p`),
  });
  await service.act(name, 'abort');
  expect(await live.state()).toEqual(original);
});

test('writes that leave no orphan pass, and only their rows are read under the lock', async () => {
  const write = `DELETE FROM p WHERE id = 7; DELETE FROM t WHERE code = '7';
    INSERT INTO t VALUES (0, 'new'); INSERT INTO p VALUES (0, 'NEW', 1)`;
  const [live, twin] = [
    await openDatabase(a, setup(20_000)),
    await openDatabase(a, `${setup(20_000)}; ${write}; ${ADD_KEY}`),
  ];
  service.hold('cut-over:synced');
  const { reply } = await writeLate(live, ADD_KEY, write);
  await service.reached('cut-over:synced');
  expect(await rowsUnderLock(a, live.name, 't')).toBeLessThan(2000);
  service.release('cut-over:synced');
  expect((await reply).body.state).toBe('completed');
  expect(await live.state()).toEqual(await twin.state());
});
