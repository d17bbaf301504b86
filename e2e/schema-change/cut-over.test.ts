import { createLedger, numbers, sharedMysql } from '@railswitch/sandbox';
import { expect, onTestFinished, test } from 'vitest';
import { openDatabase, startEngine } from './rig.ts';

const server = await sharedMysql('a');
const engine = await startEngine({ a: server });
const TABLE = 'CREATE TABLE t (id INT PRIMARY KEY, n INT); INSERT INTO t VALUES (1, 1), (2, 2)';
const WIDEN = 'ALTER TABLE t MODIFY n BIGINT';

async function openTransaction(database, statement) {
  const connection = await server.connect({ database, as: 'app' });
  onTestFinished(() => connection.destroy());
  await connection.query(`BEGIN; ${statement}`);
  return connection;
}

test('no acknowledged write is lost through a change and its revert', async () => {
  const live = await engine.keyspace('');
  const ledger = await createLedger(server, live.name, 5000);
  const stop = await ledger.run([server, live.name]);
  const name = await engine.change(live.name, 'ALTER TABLE accounts MODIFY balance BIGINT NOT NULL');
  await stop.more();
  expect(await live.definition('accounts')).toContain('`balance` bigint');
  await engine.act(name, 'revert');
  await stop.more();
  await stop();
  await ledger.assertIn([server, live.name]);
  expect(await live.definition('accounts')).toContain('`balance` int');
  const { attempts } = await engine.workflows.detail(name);
  expect(attempts.filter(({ succeeded }) => succeeded)).toMatchObject([
    { action: 'cut-over', pauseMs: expect.any(Number) },
    { action: 'revert', pauseMs: expect.any(Number) },
  ]);
});

test('a long transaction is named and not queued behind, and is killed only when forced', async () => {
  const live = await engine.keyspace(TABLE);
  const name = await engine.hold(live.name, WIDEN, { cutOverThresholdMs: 300 });
  const blocker = await openTransaction(live.name, 'SELECT * FROM t');
  await expect(engine.act(name, 'cut-over')).rejects.toThrow(`connection ${blocker.threadId} (`);
  await live.sql('INSERT INTO t VALUES (3, 3)');
  await blocker.query('SELECT 1');
  await engine.workflows.setOptions(name, { cutOverThresholdMs: 10_000 });
  expect((await engine.act(name, 'cut-over', { force: true })).state).toBe('completed');
  await expect(blocker.query('SELECT 1')).rejects.toThrow();
  expect(await live.rows('SELECT id FROM t')).toEqual([[1], [2], [3]]);
});

test('a reader of a table two foreign keys away holds the cut-over up before the lock, not inside it', async () => {
  const live = await engine.keyspace(`${TABLE}; CREATE TABLE far (id INT PRIMARY KEY);
    CREATE TABLE child (t INT, f INT, FOREIGN KEY (t) REFERENCES t (id), FOREIGN KEY (f) REFERENCES far (id))`);
  const before = await live.state();
  const name = await engine.hold(live.name, WIDEN, { cutOverThresholdMs: 300 });
  await openTransaction(live.name, 'SELECT * FROM far');
  await expect(engine.act(name, 'cut-over')).rejects.toThrow(`${live.name}.far`);
  await engine.act(name, 'abort');
  expect(await live.state()).toEqual(before);
});

test('a transaction prepared before the start is waited for', async () => {
  const live = await engine.keyspace(TABLE);
  const writer = await server.connect({ database: live.name });
  await writer.query(
    `XA START '${live.name}'; INSERT INTO t VALUES (9, 9); XA END '${live.name}'; XA PREPARE '${live.name}'`,
  );
  await writer.end();
  const name = await engine.start(live.name, WIDEN, { cutOverThresholdMs: 500 });
  await expect.poll(async () => JSON.stringify(await engine.workflows.get(name))).toMatch(/XA/);
  await live.sql(`XA COMMIT '${live.name}'`);
  await engine.reach(name, 'completed');
  expect(await live.rows('SELECT id FROM t')).toEqual([[1], [2], [9]]);
});

test('foreign keys and triggers made while it waits, in any database, end up on the new table', async () => {
  const live = await engine.keyspace(TABLE);
  const name = await engine.hold(live.name, 'ALTER TABLE t CHANGE id code INT');
  const other = await openDatabase(
    server,
    `CREATE TABLE c (p INT, FOREIGN KEY (p) REFERENCES ${live.name}.t (id) ON DELETE CASCADE); INSERT INTO c VALUES (1), (2)`,
  );
  await live.sql('CREATE TRIGGER late BEFORE INSERT ON t FOR EACH ROW SET NEW.n = 42');
  const index = `SELECT index_id FROM information_schema.innodb_indexes JOIN information_schema.innodb_tables t USING (table_id) WHERE t.name = '${other.name}/c'`;
  const [definition, indexes] = [await other.definition('c'), await other.rows(index)];
  await engine.act(name, 'cut-over');
  expect(await other.definition('c')).toBe(definition.replace('(`id`)', '(`code`)'));
  expect(await other.rows(index), 'an index was built under the lock').toEqual(indexes);
  await live.sql('DELETE FROM t WHERE code = 1; INSERT INTO t VALUES (3, 0)');
  expect([await other.rows('SELECT p FROM c'), await live.rows('SELECT n FROM t WHERE code = 3')]).toEqual([
    [[2]],
    [[42]],
  ]);
});

test('a trigger made while it waits that cannot live on the new table stops the cut-over', async () => {
  const live = await engine.keyspace(TABLE);
  const name = await engine.hold(live.name, 'ALTER TABLE t DROP n');
  await live.sql('CREATE TRIGGER late BEFORE INSERT ON t FOR EACH ROW SET NEW.n = 42');
  const before = await live.state();
  await expect(engine.act(name, 'cut-over')).rejects.toThrow(/Trigger late .*Unknown column/);
  expect(await live.state()).toEqual(before);
  await live.sql('DROP TRIGGER late');
  expect((await engine.act(name, 'cut-over')).state).toBe('completed');
});

test('a swap that MySQL refuses half-way puts the triggers and foreign keys back', async () => {
  const live = await engine.keyspace(`${TABLE}; CREATE TABLE c (p INT, FOREIGN KEY (p) REFERENCES t (id));
    CREATE TRIGGER bump BEFORE INSERT ON t FOR EACH ROW SET NEW.n = 42`);
  const name = await engine.hold(live.name, 'ALTER TABLE t ADD CONSTRAINT positive CHECK (n > 0)');
  await live.sql('CREATE TABLE rival (n INT, CONSTRAINT positive CHECK (n > 0))');
  const before = await live.state();
  await expect(engine.act(name, 'cut-over')).rejects.toThrow('positive');
  expect(await live.state()).toEqual(before);
  await engine.act(name, 'abort');
});

test.each([
  ['logged', 'ALTER TABLE t MODIFY n INT FIRST'],
  ['unlogged', 'SET sql_log_bin = 0; ALTER TABLE t ADD INDEX (n)'],
  ['TRUNCATE', 'TRUNCATE t'],
])('%s DDL on the table stops the change, and abort leaves nothing', async (_, ddl) => {
  const live = await engine.keyspace(TABLE);
  const name = await engine.hold(live.name, WIDEN);
  await live.sql(ddl);
  const before = await live.state();
  await engine.act(name, 'cut-over').catch(() => {});
  expect((await engine.reach(name, 'failed')).error.code).toBe('source-changed');
  await engine.act(name, 'abort');
  expect([await live.state(), await live.ours()]).toEqual([before, []]);
});

test('the new table goes live with fresh statistics', async () => {
  const live = await engine.keyspace(
    `CREATE TABLE t (id INT PRIMARY KEY, n INT) STATS_AUTO_RECALC = 0; INSERT INTO t ${numbers(900)} SELECT n, n FROM s`,
  );
  await engine.change(live.name, WIDEN);
  expect(
    await live.rows(
      "SELECT n_rows FROM mysql.innodb_table_stats WHERE database_name = DATABASE() AND table_name = 't'",
    ),
  ).toEqual([[900]]);
});

test('retired tables, and the databases that held them, go when their time is over', async () => {
  const live = await engine.keyspace(`${TABLE}; ALTER TABLE t ADD CHECK (n > 0)`);
  const name = await engine.hold(live.name, WIDEN, { retentionHours: 0 });
  const aside =
    "SELECT table_schema FROM information_schema.tables WHERE table_schema LIKE '\\_rs\\_%' AND table_name = 't' AND table_comment = ''";
  const shadows = (await live.rows(aside)).flat();
  const [id] = [...(await engine.workflows.ids())].filter((each) => shadows.includes(`_rs_${each}_new0`));
  expect(id).toBeDefined();
  await engine.act(name, 'cut-over');
  await expect.poll(() => live.rows(`SHOW DATABASES LIKE '_rs_${id}%'`)).toEqual([]);
  await expect(engine.act(name, 'revert')).rejects.toMatchObject({ code: 'not-allowed' });
});

test('a reader of the shadow holds the cut-over up, and the writes made meanwhile are kept', async () => {
  const live = await engine.keyspace(TABLE);
  const name = await engine.hold(live.name, WIDEN, { cutOverThresholdMs: 300 });
  const [shadow] = await live.ours();
  const reader = await openTransaction(live.name, `SELECT * FROM ${shadow}`);
  await expect(engine.act(name, 'cut-over')).rejects.toThrow(`connection ${reader.threadId} (`);
  await live.sql('INSERT INTO t VALUES (3, 3)');
  await reader.query('COMMIT');
  await engine.workflows.setOptions(name, { cutOverThresholdMs: 10_000 });
  await engine.act(name, 'cut-over');
  expect(await live.rows('SELECT id FROM t')).toEqual([[1], [2], [3]]);
});

test.each(['a INT', 'a INT NOT NULL UNIQUE'])(
  'a table with %s gets a numbered primary key, and loses it again',
  async (column) => {
    const live = await engine.keyspace(`CREATE TABLE t (${column}); INSERT INTO t VALUES (7), (8)`);
    const name = await engine.hold(live.name, 'ALTER TABLE t ADD id INT AUTO_INCREMENT PRIMARY KEY FIRST');
    await live.sql('INSERT INTO t (a) VALUES (9)');
    await engine.act(name, 'cut-over');
    await live.sql('INSERT INTO t (a) VALUES (10)');
    expect((await live.rows('SELECT id, a FROM t ORDER BY a')).map(String).join(' ')).toBe('1,7 2,8 3,9 4,10');
    await engine.act(name, 'revert');
    expect(await live.rows('SELECT * FROM t ORDER BY a')).toEqual([[7], [8], [9], [10]]);
  },
);

test('a large FULLTEXT table gets a new key under writes, and its old one back, with no column left over', async () => {
  const setup = 'ALTER TABLE accounts ADD FULLTEXT (owner)';
  const alter = 'ALTER TABLE accounts MODIFY id DECIMAL(20) NOT NULL';
  const [live, twin] = [await engine.keyspace(''), await openDatabase(server, '')];
  const ledger = await createLedger(server, live.name, 12_000);
  await live.sql(setup);
  await twin.sql(await live.definition('accounts'));
  const stop = await ledger.run([server, live.name]);
  const name = await engine.change(live.name, alter);
  await stop.more();
  const before = await twin.definition('accounts');
  await twin.sql(alter);
  expect(await live.definition('accounts')).toBe(await twin.definition('accounts'));
  expect(await live.ours()).toEqual([expect.stringContaining('_old0_')]);
  await engine.act(name, 'revert');
  await engine.reach(name, 'completed');
  await stop.more();
  await stop();
  await ledger.assertIn([server, live.name]);
  expect(await live.definition('accounts')).toBe(before);
});
