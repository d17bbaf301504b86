// Each write comes after the search of all rows for orphans, and before the lock.
import { numbers, startMysql, uniqueName } from '@railswitch/sandbox';
import { afterAll, afterEach, describe, expect, test } from 'vitest';
import { rowsUnderLock } from '../support/rows-under-lock.ts';
import { shard, startService } from '../support/service.ts';
import { openDatabase } from './rig.ts';

// On a shared server, another test's XA transaction could be a reason to search all rows again.
const a = await startMysql();
const service = await startService({ servers: { a } });
afterAll(() => service.stop().then(() => a.stop()));
afterEach(() => ['cut-over:checked', 'cut-over:locked', 'cut-over:synced'].forEach(service.release));

const setup = (children) => `CREATE TABLE g (id INT PRIMARY KEY); INSERT INTO g VALUES (1), (2);
  CREATE TABLE p (id INT PRIMARY KEY, code CHAR(4) UNIQUE, g INT, FOREIGN KEY (g) REFERENCES g (id) ON DELETE CASCADE);
  INSERT INTO p ${numbers(1000)} SELECT n, n, IF(n = 7, 2, 1) FROM s;
  CREATE TABLE t (id INT PRIMARY KEY, code CHAR(4)); INSERT INTO t ${numbers(children)} SELECT n, 1 + n % 1000 FROM s`;
const ADD_KEY = 'ALTER TABLE t ADD CONSTRAINT owner FOREIGN KEY (code) REFERENCES p (code)';

async function writeLate(live, alter, write, meanwhile = async () => {}) {
  const name = uniqueName('w');
  await service.keyspace(live.name, [shard('a', live.name)]);
  const options = { postponeCutOver: true, cutOverThresholdMs: 30_000 };
  await service.create({ kind: 'schema-change', name, keyspace: live.name, sql: alter, options });
  await service.reach(name, 'ready');
  await meanwhile();
  service.hold('cut-over:checked');
  const reply = service.request('POST', `/workflows/${name}/cut-over`, {});
  await service.reached('cut-over:checked');
  await live.sql(write);
  service.release('cut-over:checked');
  return { name, reply };
}

const holdLock = () => ['cut-over:locked', 'cut-over:synced'].forEach((point) => service.hold(point));

/** Lets a held cut-over go on, and counts the rows that it reads and writes between its lock and its swap. */
async function rowsBeforeSwap(live) {
  const counts = [];
  for (const point of ['cut-over:locked', 'cut-over:synced']) {
    await service.reached(point);
    counts.push(await rowsUnderLock(a, live.name, 't'));
    service.release(point);
  }
  return counts[1] - counts[0];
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
  [
    'a parent whose referenced column is converted',
    "UPDATE p SET code = 'x' WHERE id = 7",
    '7',
    `ALTER TABLE p MODIFY code VARCHAR(9); ${ADD_KEY}`,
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

test('a deleted parent is found in a backlog that begins with inserted ones', async () => {
  // The long keys fill the tap's queue and stop its reader. What comes after them is read late, and merged.
  const write = `INSERT INTO p ${numbers(3500)} SELECT -n, RPAD(n, 3000, 'x'), 1 FROM s;
    INSERT INTO p VALUES (0, 'new', 1); DELETE FROM p WHERE id = 7`;
  const live = await openDatabase(a, setup(1000).replaceAll('CHAR(4)', 'VARCHAR(3000) CHARSET ascii'));
  const { name, reply } = await writeLate(live, ADD_KEY, write);
  expect((await reply).body).toMatchObject({ code: 'rows-rejected', detail: expect.stringContaining('code = 7,') });
  await service.act(name, 'abort');
});

test('writes that leave no orphan pass, and only their rows are read under the lock', async () => {
  const write = `DELETE FROM p WHERE id = 7; DELETE FROM t WHERE code = '7';
    INSERT INTO t VALUES (0, 'new'); INSERT INTO p VALUES (0, 'NEW', 1)`;
  const [live, twin] = [
    await openDatabase(a, setup(20_000)),
    await openDatabase(a, `${setup(20_000)}; ${write}; ${ADD_KEY}`),
  ];
  holdLock();
  const { reply } = await writeLate(live, ADD_KEY, write);
  expect(await rowsBeforeSwap(live)).toBeLessThan(2000);
  expect((await reply).body.state).toBe('completed');
  expect(await live.state()).toEqual(await twin.state());
});

test('a first cascade that comes too late for a search of all rows costs one attempt', async () => {
  // Long values make the search slow.
  const live = await openDatabase(
    a,
    `${setup(1).replaceAll('CHAR(4)', 'VARCHAR(700)')}; DELETE FROM t;
    INSERT INTO p ${numbers(3000)} SELECT -n, CONCAT(REPEAT('é', 690), n), 1 FROM s;
    INSERT INTO t SELECT id, code FROM p WHERE g = 1`,
  );
  service.hold('cut-over:locked');
  const { name, reply } = await writeLate(live, ADD_KEY, 'DELETE FROM g WHERE id = 2');
  await service.reached('cut-over:locked');
  await service.setOptions(name, { cutOverThresholdMs: 100 });
  service.release('cut-over:locked');
  const reasons = async () =>
    (await service.call('GET', `/workflows/${name}/detail`)).attempts.map(({ reason }) => reason);
  await expect.poll(reasons).toContainEqual(expect.stringContaining('owner has to be checked again'));
  await service.setOptions(name, { cutOverThresholdMs: 30_000 });
  // Attempts under the short threshold may have used up the request's patience.
  if ((await reply).body.state !== 'completed') await service.act(name, 'cut-over');
  await service.reach(name, 'completed');
  expect(await live.definition('t')).toContain('CONSTRAINT `owner` FOREIGN KEY');
});

describe('under cascades that never stop', () => {
  const CHILDREN = 40_000;
  const cascading = `CREATE TABLE top (id INT PRIMARY KEY); INSERT INTO top VALUES (1), (2), (3);
    CREATE TABLE g (id INT PRIMARY KEY, top INT, up INT, FOREIGN KEY (top) REFERENCES top (id) ON DELETE CASCADE,
      FOREIGN KEY (up) REFERENCES g (id) ON DELETE CASCADE);
    INSERT INTO g VALUES (1, 1, NULL), (2, 2, NULL), (3, 1, 2);
    CREATE TABLE p (id INT PRIMARY KEY, code CHAR(4) UNIQUE, g INT, FOREIGN KEY (g) REFERENCES g (id) ON DELETE CASCADE);
    INSERT INTO p ${numbers(1000)} SELECT n, n, IF(n = 7, 3, 1) FROM s;
    CREATE TABLE t (id INT PRIMARY KEY, code CHAR(4)); INSERT INTO t ${numbers(CHILDREN)} SELECT n, 1 + n % 1000 FROM s;
    CREATE TABLE stop (id INT PRIMARY KEY);
    CREATE PROCEDURE churn() WHILE NOT EXISTS (SELECT * FROM stop) DO
      INSERT INTO g VALUES (9, 1, NULL); INSERT INTO p VALUES (-9, 'gone', 9); DELETE FROM g WHERE id = 9; DO SLEEP(0.002);
    END WHILE`;

  async function churning(write) {
    const live = await openDatabase(a, cascading);
    const connection = await a.connect({ database: live.name });
    let churn;
    const { name, reply } = await writeLate(live, ADD_KEY, write, async () => {
      churn = connection.query('CALL churn()');
      const state = () =>
        a.value('SELECT state FROM information_schema.processlist WHERE id = ?', [connection.threadId]);
      await expect.poll(state).toBe('User sleep');
    });
    const stop = async () => {
      await live.sql('INSERT INTO stop VALUES (1)');
      await churn;
      connection.destroy();
    };
    return { live, name, reply, stop };
  }

  test('the cut-over ends without reading all rows under the lock', async () => {
    holdLock();
    const { live, reply, stop } = await churning("DELETE FROM t WHERE code = '7'; DELETE FROM top WHERE id = 2");
    expect(await rowsBeforeSwap(live)).toBeLessThan(CHILDREN / 4);
    expect((await reply).body.state).toBe('completed');
    await stop();
    expect(await live.definition('t')).toContain('CONSTRAINT `owner` FOREIGN KEY');
  });

  test.each([
    ['a cascade through three tables', 'DELETE FROM top WHERE id = 2'],
    ['a cascade by a new way', 'UPDATE g SET top = 3 WHERE id = 3; DELETE FROM top WHERE id = 3'],
    ['a minimal row image', 'SET binlog_row_image = MINIMAL; DELETE FROM p WHERE id = 7'],
  ])('an orphan that %s leaves is found', async (_, write) => {
    const { name, reply, stop } = await churning(write);
    expect((await reply).body).toMatchObject({ code: 'rows-rejected', detail: expect.stringContaining('code = 7,') });
    await stop();
    await service.act(name, 'abort');
  });
});
