import { numbers, sharedMysql, uniqueName } from '@railswitch/sandbox';
import { afterAll, afterEach, expect, test } from 'vitest';
import { eitherKind } from '../support/either-kind.ts';
import { shard, startService } from '../support/service.ts';
import { calm } from '../support/calm.ts';

const [a, b] = [await sharedMysql('a'), await sharedMysql('b')];
const service = await startService({ servers: { a, b } });
afterAll(() => service.stop());
afterEach(() => ['copy:before-commit', 'follow:before-commit', 'cut-over:locked'].forEach(service.release));

const tellsCase = (await a.value('SELECT @@lower_case_table_names')) === 0;

test.runIf(tellsCase)('tables whose names differ only in case are told apart', async () => {
  const job = await eitherKind(service, 'schema-change');
  await job.sql(`CREATE TABLE t (id INT PRIMARY KEY); CREATE TABLE T LIKE t`);
  await job.start();
  await service.reach(job.name, 'ready');
  await job.sql('ALTER TABLE T ADD v INT; DROP TABLE T; INSERT INTO t VALUES (1)');
  await job.becomesEqual();
});

test('chunks stay small where the first shard has none of the rows', async () => {
  const [left, right, merged, name] = [await a.database(), await a.database(), await b.database(), uniqueName('w')];
  await a.sql(`CREATE TABLE ${left}.t (id INT PRIMARY KEY, tenant INT NOT NULL); CREATE TABLE ${right}.t LIKE ${left}.t;
    INSERT INTO ${right}.t ${numbers(300)} SELECT n, 4 FROM s`);
  const shards = [shard('a', left, '-80'), shard('a', right, '80-')];
  await service.keyspace(left, shards, { t: { column: 'tenant', function: 'hash' } });
  await service.keyspace(merged, [shard('b', merged)]);
  service.hold('copy:before-commit');
  const options = { chunkRows: 20, parallel: false };
  await service.create({ kind: 'move-tables', name, source: left, target: merged, tables: ['t'], options });
  await service.reached('copy:before-commit');
  const client = await b.connect();
  await client.query('SET TRANSACTION ISOLATION LEVEL READ UNCOMMITTED');
  const [firstChunk] = await client.query(`SELECT id FROM ${merged}.t`);
  await client.end();
  expect(firstChunk).toHaveLength(20);
  service.release('copy:before-commit');
  expect((await service.reach(name, 'ready')).verification).toMatchObject({ state: 'match', rowsCompared: 300 });
  expect(await b.dump(merged, 't')).toEqual(await a.dump(right, 't'));
});

test.each([
  ['the key', 'DROP PRIMARY KEY, ADD PRIMARY KEY (v, id)'],
  ['a deferred index', 'DROP KEY v'],
])('DDL that changes %s in the middle of the copy is applied', async (_, clauses) => {
  const job = await eitherKind(service, 'move-tables');
  await job.sql(
    `CREATE TABLE t (id INT PRIMARY KEY, v INT NOT NULL, KEY (v)); INSERT INTO t ${numbers(900)} SELECT n, 900 - n FROM s`,
  );
  await job.start({ chunkRows: 20, maxRowsPerSecond: 100, parallel: false, onDdl: 'apply', deferIndexes: 'always' });
  await service.reach(job.name, ({ progress }) => progress.rowsCopied > 160);
  await service.act(job.name, 'pause');
  await job.sql(`ALTER TABLE t ${clauses}; DELETE FROM t WHERE id % 7 = 0`);
  await service.setOptions(job.name, { maxRowsPerSecond: null, chunkRows: 200 });
  await service.act(job.name, 'resume');
  expect((await service.reach(job.name, 'ready')).verification.state).toBe('match');
  await job.becomesEqual();
  const show = `SHOW CREATE TABLE ${job.database}.t`;
  expect(await b.sql(show)).toEqual(await a.sql(show));
});

test('repair mends a row whose unique value is held by drift further on', async () => {
  const job = await eitherKind(service, 'move-tables');
  await job.sql(`CREATE TABLE t (id INT PRIMARY KEY, u INT UNIQUE); INSERT INTO t ${numbers(6500)} SELECT n, n FROM s`);
  await job.start();
  await calm(service, job);
  await job.sql('SET sql_log_bin = 0; UPDATE t SET u = -u; UPDATE t SET u = 6501 + u; SET sql_log_bin = 1');
  await service.act(job.name, 'verify');
  expect((await service.reach(job.name, 'ready')).verification.changedRows).toBe(6500);
  await service.act(job.name, 'repair');
  expect((await service.reach(job.name, 'ready')).verification.state).toBe('match');
  await job.becomesEqual();
});

test('a mass of rows that only the target has is counted exactly', async () => {
  const job = await eitherKind(service, 'move-tables');
  await job.sql(
    `CREATE TABLE t (id INT PRIMARY KEY); INSERT INTO t ${numbers(51_000)} SELECT n FROM s; ANALYZE TABLE t`,
  );
  await job.start();
  await calm(service, job);
  const statistics = `SELECT n_rows FROM mysql.innodb_table_stats WHERE database_name = '${job.database}'`;
  expect(Number(await b.value(statistics))).toBeGreaterThan(40_000);
  await job.sql('SET sql_log_bin = 0; DELETE FROM t WHERE id <= 50500; SET sql_log_bin = 1');
  await service.act(job.name, 'verify');
  expect((await service.reach(job.name, 'ready')).verification).toMatchObject({ extraRows: 50_500, rowsCompared: 500 });
});

test('a refused row with a zero date in its key can be mended', async () => {
  const job = await eitherKind(service, 'schema-change');
  await job.sql(
    "CREATE TABLE t (day DATE PRIMARY KEY, at VARCHAR(10)); INSERT INTO t VALUES ('2020-01-01', '2020-01-01')",
  );
  const options = { method: 'copy', postponeCutOver: true };
  const sql = 'ALTER TABLE t MODIFY at DATE';
  await service.create({ kind: 'schema-change', name: job.name, keyspace: job.database, sql, options });
  await service.reach(job.name, 'ready');
  const lax = await a.connect({ database: job.database });
  await lax.query("SET sql_mode = ''; INSERT INTO t VALUES ('0000-00-00', '2020-01-02')");
  expect((await service.reach(job.name, 'failed')).error).toMatchObject({ code: 'rows-rejected' });
  await lax.query('UPDATE t SET day = at');
  await lax.end();
  await service.act(job.name, 'retry');
  await service.reach(job.name, 'ready');
  const days = async (table) => a.sql(`SELECT CAST(day AS CHAR) day FROM ${job.database}.${table} ORDER BY 1`);
  expect(await days(await job.copy())).toEqual([{ day: '2020-01-01' }, { day: '2020-01-02' }]);
});

test('a cut-over that runs out of time while cascades are traced is tried again', async () => {
  const job = await eitherKind(service, 'schema-change');
  await job.sql(`CREATE TABLE g (id INT PRIMARY KEY);
    CREATE TABLE p (id INT PRIMARY KEY, g INT, FOREIGN KEY (g) REFERENCES g (id) ON DELETE CASCADE);
    CREATE TABLE t (id INT PRIMARY KEY, p INT, n INT, FOREIGN KEY (p) REFERENCES p (id) ON DELETE CASCADE);
    INSERT INTO g VALUES (1), (2); INSERT INTO p SELECT id, id FROM g; INSERT INTO t SELECT id, id, 0 FROM p`);
  await job.start({ cutOverThresholdMs: 1000 });
  await service.reach(job.name, 'ready');
  const load = { writes: 0, stopped: false };
  const writing = (async () => {
    for (; !load.stopped; load.writes++) await job.sql('UPDATE t SET n = n + 1');
  })();
  service.hold('cut-over:locked');
  const asked = service.request('POST', `/workflows/${job.name}/cut-over`, {});
  await service.reached('cut-over:locked');
  service.hold('follow:before-commit');
  const { writes } = load;
  service.release('cut-over:locked');
  await service.reached('follow:before-commit');
  await expect.poll(() => load.writes).toBeGreaterThan(writes + 1);
  load.stopped = true;
  await writing;
  service.release('follow:before-commit');
  await asked;
  await service.reach(job.name, 'completed');
  expect(await a.value(`SELECT SUM(n) = ${2 * load.writes} FROM ${job.database}.t`)).toBe(1);
});

test('many threads stay within maxConnections', async () => {
  const job = await eitherKind(service, 'schema-change');
  await job.sql(`CREATE TABLE t (id INT PRIMARY KEY); INSERT INTO t ${numbers(6000)} SELECT n FROM s; ANALYZE TABLE t`);
  service.hold('copy:before-commit');
  await job.start({ threads: 32, maxConnections: 12, chunkRows: 50 });
  await service.reached('copy:before-commit');
  const [, , id] = (await job.copy()).split('_');
  const held = `SELECT COUNT(*) FROM performance_schema.metadata_locks WHERE object_name LIKE 'railswitch:${id}:%'`;
  let most = Number(await a.value(held));
  service.release('copy:before-commit');
  const ready = async () => {
    most = Math.max(most, Number(await a.value(held)));
    return (await service.show(job.name)).state;
  };
  await expect.poll(ready, { interval: 20 }).toBe('ready');
  expect(most).toBeGreaterThan(3);
  // The binlog reader holds no named lock.
  expect(most + 1).toBeLessThanOrEqual(12);
});
