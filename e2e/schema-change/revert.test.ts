import { sharedMysql } from '@railswitch/sandbox';
import { expect, test } from 'vitest';
import { startEngine } from './rig.ts';

const engine = await startEngine({ a: await sharedMysql('a') });
const TABLE = `CREATE TABLE t (id INT AUTO_INCREMENT PRIMARY KEY, n INT, note VARCHAR(9) DEFAULT 'none', must INT NOT NULL, UNIQUE KEY one (n));
  INSERT INTO t VALUES (1, 1, 'a', 7), (2, 2, NULL, 8), (3, 3, 'c', 9)`;

test.each([
  ['following back', 'DROP note, DROP must'],
  [
    'copying afresh',
    'DROP note, DROP must, DROP PRIMARY KEY, ADD PRIMARY KEY (n), MODIFY n DECIMAL(5) NOT NULL, ADD KEY (id)',
  ],
])('%s keeps later writes and brings dropped columns back', async (_, clauses) => {
  const live = await engine.keyspace(TABLE);
  const name = await engine.change(live.name, `ALTER TABLE t ${clauses}`);
  await live.sql(
    'UPDATE t SET n = n + 10 WHERE id < 3; DELETE FROM t WHERE id = 3; INSERT INTO t (n) VALUES (4), (5); DELETE FROM t WHERE n = 5',
  );
  expect(await engine.act(name, 'revert')).toMatchObject({ state: 'completed', reverted: true });
  await live.sql('INSERT INTO t (n, must) VALUES (6, 6)');
  expect(await live.rows('SELECT * FROM t ORDER BY id')).toEqual([
    [1, 11, 'a', 7],
    [2, 12, null, 8],
    [4, 4, 'none', 0],
    [6, 6, 'none', 6],
  ]);
});

test('a dropped primary key comes back, and numbers the rows inserted since', async () => {
  const live = await engine.keyspace(
    "CREATE TABLE t (id INT AUTO_INCREMENT PRIMARY KEY, k CHAR(1) NOT NULL UNIQUE, n INT); INSERT INTO t VALUES (5, 'a', 0)",
  );
  const name = await engine.change(live.name, 'ALTER TABLE t DROP id');
  await live.sql("UPDATE t SET n = 1; INSERT INTO t VALUES ('b', 2)");
  await engine.act(name, 'revert');
  expect(await live.rows("SELECT IF(k = 'a', id, id > 5), k, n FROM t ORDER BY k")).toEqual([
    [5, 'a', 1],
    [1, 'b', 2],
  ]);
});

test.each([
  ['a value that is too big', 'MODIFY n BIGINT', 'UPDATE t SET n = 1 << 40 WHERE id = 2', 'id = 2'],
  ['a duplicate', 'DROP KEY one, FORCE', 'UPDATE t SET n = 1 WHERE id = 2', 'one'],
])('%s is named and nothing changes, until it is mended', async (_, clauses, write, named) => {
  const live = await engine.keyspace(TABLE);
  const original = await live.state();
  const name = await engine.change(live.name, `ALTER TABLE t DROP note, ${clauses}`);
  await live.sql(write);
  const before = await live.state();
  await expect(engine.act(name, 'revert')).rejects.toThrow(named);
  expect(await live.state()).toEqual(before);
  await live.sql('UPDATE t SET n = 2 WHERE id = 2');
  await expect.poll(async () => (await engine.workflows.get(name)).actions).toContain('revert');
  await engine.act(name, 'revert');
  expect(await live.state()).toEqual(original);
});

test('cascades since the cut-over reach the old table, which meanwhile acts on nothing', async () => {
  const live = await engine.keyspace(`CREATE TABLE p (id INT PRIMARY KEY); INSERT INTO p VALUES (1), (2), (3);
    CREATE TABLE t (id INT PRIMARY KEY, p INT, q INT, n INT, FOREIGN KEY (p) REFERENCES p (id) ON DELETE CASCADE, FOREIGN KEY (q) REFERENCES p (id));
    INSERT INTO t VALUES (1, 1, NULL, 0), (2, 2, 3, 0)`);
  const name = await engine.change(live.name, 'ALTER TABLE t MODIFY n BIGINT');
  await live.sql('UPDATE t SET q = NULL; DELETE FROM p WHERE id IN (1, 3)');
  await engine.act(name, 'revert');
  expect(await live.rows('SELECT * FROM t')).toEqual([[2, 2, null, 0]]);
});

test('changes are reverted last to first, instant ones too', async () => {
  const live = await engine.keyspace(TABLE);
  const first = await engine.change(live.name, 'ALTER TABLE t DROP note');
  const second = await engine.change(live.name, 'ALTER TABLE t ADD extra INT FIRST, RENAME COLUMN n TO m');
  await live.sql('UPDATE t SET m = 20 WHERE id = 1; INSERT INTO t VALUES (0, 4, 4, 4)');
  await expect(engine.act(first, 'revert')).rejects.toThrow('has been changed since');
  await engine.act(second, 'revert');
  await engine.act(first, 'revert');
  expect(await live.rows('SELECT * FROM t ORDER BY id')).toEqual([
    [1, 20, 'a', 7],
    [2, 2, null, 8],
    [3, 3, 'c', 9],
    [4, 4, 'none', 4],
  ]);
});

test('a change that leaves no way to match old rows says so beforehand, and is not offered', async () => {
  const live = await engine.keyspace('CREATE TABLE t (id INT PRIMARY KEY, n INT); INSERT INTO t VALUES (1, 1)');
  expect((await engine.plan(live.name, 'ALTER TABLE t DROP id')).revertNotes).toEqual([
    expect.stringContaining('cannot be reverted'),
  ]);
  const name = await engine.change(live.name, 'ALTER TABLE t DROP id');
  expect((await engine.workflows.get(name)).refusals.revert).toContain('old values of id');
});

test.each(['TRUNCATE t', 'ALTER TABLE t ADD x INT FIRST; UPDATE t SET n = -n; ALTER TABLE t DROP x; DELETE FROM t'])(
  'a revert goes past %s',
  async (ddl) => {
    const live = await engine.keyspace(TABLE);
    const name = await engine.change(live.name, 'ALTER TABLE t DROP note');
    await live.sql(`${ddl}; INSERT INTO t VALUES (9, 9, 9)`);
    await engine.act(name, 'revert');
    expect(await live.rows('SELECT * FROM t')).toEqual([[9, 9, 'none', 9]]);
  },
);
