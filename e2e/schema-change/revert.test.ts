import { sharedMysql, startMysql } from '@railswitch/sandbox';
import { afterAll, describe, expect, test } from 'vitest';
import { openDatabase, startEngine } from './rig.ts';

const [server, purged] = await Promise.all([sharedMysql('a'), startMysql()]);
afterAll(() => purged.stop());
const engine = await startEngine({ a: server, purged });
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

async function revertAfter(live, name, write) {
  await live.sql(write);
  await expect.poll(async () => (await engine.workflows.get(name)).actions).toContain('revert');
  return engine.act(name, 'revert');
}

test('once the binlog is gone, values that only a refused revert has kept are pointed out', async () => {
  const live = await engine.keyspace(TABLE, 'purged');
  const name = await engine.change(live.name, 'ALTER TABLE t DROP note, MODIFY n BIGINT');
  await expect(revertAfter(live, name, 'UPDATE t SET n = 1 << 40 WHERE id = 1')).rejects.toThrow('id = 1');
  await live.sql('FLUSH BINARY LOGS');
  const purge = async () => {
    const logs = await live.rows('SHOW BINARY LOGS');
    await live.sql(`PURGE BINARY LOGS TO '${logs.at(-1)[0]}'`);
    return logs;
  };
  await expect.poll(purge).toHaveLength(1);
  const stash = (await live.ours()).find((table) => table.includes('_kept0_'));
  await expect(revertAfter(live, name, 'UPDATE t SET n = 1 WHERE id = 1')).rejects.toThrow(stash);
  expect(await live.rows(`SELECT * FROM ${stash}`)).toEqual([[1, 'a']]);
  await revertAfter(live, name, `DELETE FROM ${stash}`);
  expect(await live.rows('SELECT note FROM t ORDER BY id')).toEqual([['none'], [null], ['c']]);
});

describe('with surrogates', () => {
  const [OLD, GONE, NEW] = ['D83DDE00', 'D83DDE01', 'D83D'].map((hex) => `_ucs2 X'0062${hex}'`);
  const AFRESH = 'DROP PRIMARY KEY, ADD PRIMARY KEY (v), ADD KEY (k(9))';

  test.each([
    ['VARCHAR(9) COLLATE utf8mb4_bin', 'FORCE'],
    ['VARCHAR(9) COLLATE utf8mb4_bin', AFRESH],
    ['CHAR(9) COLLATE utf8mb4_bin', 'FORCE'],
    ['VARCHAR(9) COLLATE utf32_bin', 'FORCE'],
    ['TEXT COLLATE utf8mb4_bin', 'FORCE'],
  ])('in a key of %s, dropped columns come back after %s', async (type, clauses) => {
    const setup = `CREATE TABLE t (n INT, k ${type}, v INT, note CHAR(4) DEFAULT 'none', PRIMARY KEY (n, k(9)));
      INSERT INTO t VALUES (1, 'b', 1, 'one'), (1, ${OLD}, 2, 'two'), (1, ${GONE}, 3, 'gone'), (2, ${OLD}, 4, NULL)`;
    const write = `UPDATE t SET v = -v; DELETE FROM t WHERE v = -3; INSERT INTO t (n, k, v) VALUES (1, ${NEW}, 5)`;
    const [live, twin] = [await engine.keyspace(setup), await openDatabase(server, `${setup}; ${write}`)];
    const name = await engine.change(live.name, `ALTER TABLE t DROP note, ${clauses}`);
    await live.sql(write);
    await engine.act(name, 'revert');
    expect(await live.state()).toEqual(await twin.state());
  });

  test('in a key that comes after a refused revert, the row is named and no stashed value is lost', async () => {
    const live = await engine.keyspace(`CREATE TABLE t (k VARCHAR(9) COLLATE utf8mb4_bin PRIMARY KEY, v INT, note INT);
      INSERT INTO t VALUES ('a', 1, 7)`);
    const original = await live.state();
    const name = await engine.change(live.name, 'ALTER TABLE t DROP note, MODIFY v BIGINT');
    await expect(revertAfter(live, name, 'UPDATE t SET v = 1 << 40')).rejects.toThrow("k = 'a'");
    await expect(revertAfter(live, name, `UPDATE t SET v = 1; INSERT INTO t VALUES (${NEW}, 2)`)).rejects.toThrow(
      "X'62EDA0BD'",
    );
    await revertAfter(live, name, 'DELETE FROM t WHERE v = 2');
    expect(await live.state()).toEqual(original);
  });

  test.each(['FORCE', AFRESH])('in a dropped value, the revert of %s is refused', async (clauses) => {
    const live = await engine.keyspace(`CREATE TABLE t (k CHAR(9) PRIMARY KEY, v INT, note VARCHAR(9));
      INSERT INTO t VALUES ('a', 1, ${OLD})`);
    const name = await engine.change(live.name, `ALTER TABLE t DROP note, ${clauses}`);
    await live.sql('UPDATE t SET v = 2');
    const before = await live.state();
    await expect(engine.act(name, 'revert')).rejects.toThrow(/Incorrect string value.*'note'/);
    expect(await live.state()).toEqual(before);
    const retired = (await live.ours()).find((table) => table.includes('_old0_'));
    expect(await live.rows(`SELECT HEX(note) FROM ${retired}`)).toEqual([['62EDA0BDEDB880']]);
  });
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
