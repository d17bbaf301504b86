import { createLedger, numbers, sharedMysql } from '@railswitch/sandbox';
import { afterAll, describe, expect, test } from 'vitest';
import { bothKinds, eitherKind } from '../support/either-kind.ts';
import { startService } from '../support/service.ts';

const service = await startService({ servers: { a: await sharedMysql('a'), b: await sharedMysql('b') } });
afterAll(() => service.stop());

describe.each(bothKinds)('%s', (kind) => {
  test('copies under live writes, builds deferred indexes in their order, and counts rows exactly', async () => {
    const job = await eitherKind(service, kind, 'accounts');
    const ledger = await createLedger(job.source, job.database, 30_000);
    await job.sql('ALTER TABLE accounts ADD KEY second (balance, owner)');
    const stop = await ledger.run([job.source, job.database]);
    await job.start({ deferIndexes: 'always' });
    const { verification, progress } = await service.reach(job.name, 'ready');
    await stop();
    await job.becomesEqual();
    expect(verification.state).toBe('match');
    expect(progress.percent).toBe(100);
    expect(Math.abs(progress.rowsCopied - 30_000)).toBeLessThan(1000);
    const [{ 'Create Table': definition }] = await job.target.sql(
      `SHOW CREATE TABLE ${job.database}.${await job.copy()}`,
    );
    expect(definition).toMatch(/KEY `owner`.*\n.*KEY `second`/);
    const log = JSON.stringify(await service.call('GET', `/workflows/${job.name}/log`));
    expect(log).toContain('Building indexes');
  });

  test.each([
    ['descending parts', 'a INT, b INT, PRIMARY KEY (a, b DESC)', 'n % 3, n'],
    ['an ENUM', "e ENUM('m','z','a'), n INT, PRIMARY KEY (e, n)", '1 + n % 3, n'],
    ['a prefix', 'k TEXT, PRIMARY KEY (k(6))', "CONCAT(LEFT(SHA2(n, 256), 6), 'tail')"],
    ['sparse integers', 'id BIGINT PRIMARY KEY', '(n - 150) * 60000000000000000'],
    [
      'a collated string',
      'k VARCHAR(9) COLLATE utf8mb4_general_ci PRIMARY KEY',
      "CONCAT(ELT(1 + n % 3, 'é', 'E', 'z'), n)",
    ],
    ['floats', 'f FLOAT PRIMARY KEY', 'n / 7'],
  ])('cuts a key of %s into chunks with no gap or overlap', async (_, columns, values) => {
    const job = await eitherKind(service, kind);
    await job.sql(`CREATE TABLE t (${columns}); INSERT INTO t ${numbers(300)} SELECT ${values} FROM s`);
    await job.start({ chunkRows: 7 });
    const { progress, verification } = await service.reach(job.name, 'ready');
    expect([progress.rowsCopied, verification.rowsCompared, verification.state]).toEqual([300, 300, 'match']);
    // Half a scan for each chunk would be over 6,000.
    const read = 'SELECT count_fetch FROM performance_schema.table_io_waits_summary_by_table WHERE object_schema = ?';
    const rowsRead = Number(await job.source.value(`${read} AND object_name = 't'`, [job.database]));
    expect(rowsRead).toBeGreaterThanOrEqual(600);
    expect(rowsRead).toBeLessThan(5000);
    await job.becomesEqual();
  });

  test('rows that cross the copied boundary, and unique values that move, come out right unaided', async () => {
    const job = await eitherKind(service, kind);
    await job.sql(
      'CREATE TABLE t (id INT PRIMARY KEY, u INT UNIQUE); INSERT INTO t VALUES (1,10),(2,20),(30,30),(900,90)',
    );
    service.hold('copy:before-commit');
    await job.start({ chunkRows: 2, parallel: false });
    await service.reached('copy:before-commit');
    await job.sql(`DELETE FROM t WHERE id = 2; UPDATE t SET u = 11 WHERE id = 1; UPDATE t SET u = 10 WHERE id = 900;
      UPDATE t SET id = 0 WHERE id = 30; UPDATE t SET id = 99 WHERE id = 1`);
    service.release('copy:before-commit');
    expect((await service.reach(job.name, 'ready')).verification.state).toBe('match');
    await job.becomesEqual();
  });

  test('resumes after kill -9, without the rows deleted meanwhile beyond its checkpoint', async () => {
    const job = await eitherKind(service, kind);
    await job.sql(
      `CREATE TABLE t (k VARBINARY(8) PRIMARY KEY, v INT); INSERT INTO t ${numbers(3000)} SELECT CONCAT('0x', n), 0 FROM s`,
    );
    await job.start({ chunkRows: 10, maxRowsPerSecond: 200 });
    await service.reach(job.name, ({ progress }) => progress.rowsCopied > 300);
    await service.crash(() => job.sql('UPDATE t SET v = 1; DELETE FROM t WHERE CRC32(k) % 2'));
    expect((await service.setOptions(job.name, { maxRowsPerSecond: null })).state).toBe('copying');
    expect((await service.reach(job.name, 'ready')).verification.state).toBe('match');
    await job.becomesEqual();
  });

  test('pausing lets go of every connection, and resuming goes on', async () => {
    const job = await eitherKind(service, kind);
    await job.sql(`CREATE TABLE t (id INT PRIMARY KEY, v INT); INSERT INTO t ${numbers(6000)} SELECT n, 0 FROM s`);
    await job.start({ chunkRows: 50, maxRowsPerSecond: 1000 });
    await service.reach(job.name, ({ progress }) => progress.rowsCopied > 0);
    expect((await service.act(job.name, 'pause')).paused).toBe(true);
    const locks = () =>
      job.source.value('SELECT COUNT(*) FROM performance_schema.metadata_locks WHERE object_schema = ?', [
        job.database,
      ]);
    await expect.poll(locks).toBe(0);
    await job.sql('UPDATE t SET v = id');
    await service.setOptions(job.name, { maxRowsPerSecond: null, chunkRows: null });
    await service.act(job.name, 'resume');
    await service.reach(job.name, 'ready');
    await job.becomesEqual();
  });
});

test("DDL that waits behind the copy's snapshot gets through within seconds", async () => {
  const job = await eitherKind(service, 'move-tables');
  await job.sql(`CREATE TABLE t (id INT PRIMARY KEY); INSERT INTO t ${numbers(9000)} SELECT n FROM s; ANALYZE TABLE t`);
  await job.start({ chunkRows: 10, maxRowsPerSecond: 100 });
  await service.reach(job.name, ({ progress }) => progress.rowsCopied > 0);
  const client = await job.source.connect({ database: job.database });
  await client.query('SET lock_wait_timeout = 10; ALTER TABLE t ADD note INT');
  await client.end();
  expect((await service.reach(job.name, 'failed')).error?.code).toBe('source-changed');
});

test.each([
  ['loads a table', 'n * 2', 0],
  ['inserts a table whose rows would be loaded with notes', 'n / 3', 1],
])('a move to a server with local_infile %s', async (_, expression, fallbacks) => {
  const job = await eitherKind(service, 'move-tables');
  await job.sql(`CREATE TABLE t (id INT PRIMARY KEY, n INT, d DECIMAL(9, 1) AS (${expression}) STORED);
    INSERT INTO t (id, n) ${numbers(3000)} SELECT n, n FROM s`);
  const loads = () =>
    job.target.value(`SELECT count_star FROM performance_schema.events_statements_summary_global_by_event_name
      WHERE event_name = 'statement/sql/load'`);
  const before = await loads();
  await job.start({ chunkRows: 500 });
  expect((await service.reach(job.name, 'ready')).progress.rowsCopied).toBe(3000);
  expect(await job.target.dump(job.database, 't')).toEqual(await job.source.dump(job.database, 't'));
  expect(await loads()).toBeGreaterThan(before);
  const log = await service.call('GET', `/workflows/${job.name}/log`);
  expect(log.filter(({ message }) => message.includes('LOAD DATA failed'))).toHaveLength(fallbacks);
});

test('DDL ends a round of the copy at once', async () => {
  const job = await eitherKind(service, 'schema-change');
  await job.sql(`CREATE TABLE t (id INT PRIMARY KEY); INSERT INTO t ${numbers(9000)} SELECT n FROM s`);
  await job.start({ chunkRows: 10, maxRowsPerSecond: 100 });
  await service.reach(job.name, ({ progress }) => progress.rowsCopied > 0);
  await job.sql('ALTER TABLE t ADD note INT');
  const { error } = await service.reach(job.name, 'failed');
  expect(error?.code).toBe('source-changed');
  // A whole round would copy 3,000 rows.
  expect(await job.source.value(`SELECT COUNT(*) FROM ${job.database}.${await job.copy()}`)).toBeLessThan(2000);
});
