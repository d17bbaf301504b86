// Work is counted in rows, since time on a busy machine says little.
import { numbers, sharedMysql } from '@railswitch/sandbox';
import { afterAll, afterEach, expect, test } from 'vitest';
import { bothKinds, eitherKind } from '../support/either-kind.ts';
import { rowsUnderLock } from '../support/rows-under-lock.ts';
import { startService } from '../support/service.ts';
import { calm } from '../support/calm.ts';

const service = await startService({ servers: { a: await sharedMysql('a'), b: await sharedMysql('b') } });
afterAll(() => service.stop());
afterEach(() =>
  ['follow:before-commit', 'cut-over:checked', 'cut-over:synced', 'switch:routers-held'].forEach(service.release),
);

const ROWS = 20_000;
const FEW = 1000;
const options = { method: 'copy', postponeCutOver: true, cutOverThresholdMs: 30_000 };

test.each(bothKinds)(
  'a %s that is asked to switch behind a backlog holds no write until that is applied',
  async (kind) => {
    const job = await eitherKind(service, kind);
    const [action, paused] =
      kind === 'move-tables' ? ['switch', 'switch:routers-held'] : ['cut-over', 'cut-over:synced'];
    await job.sql(`CREATE TABLE t (id INT PRIMARY KEY, n INT); INSERT INTO t ${numbers(ROWS)} SELECT n, 0 FROM s`);
    await job.start({ cutOverThresholdMs: options.cutOverThresholdMs });
    await calm(service, job);
    service.hold('follow:before-commit');
    await service.reached('follow:before-commit');
    await job.sql('UPDATE t SET n = 1');
    service.hold(paused);
    const asked = service.act(job.name, action);
    await service.reach(job.name, ({ state }) => state !== 'ready');
    await job.sql('UPDATE t SET n = 2');
    service.release('follow:before-commit');
    await service.reached(paused);

    const stale = `SELECT COUNT(*) FROM ${job.database}.t WHERE n <> 2`;
    if (kind === 'move-tables') expect(await job.target.value(stale)).toBe(0);
    else expect(await rowsUnderLock(job.source, job.database, 't')).toBeLessThan(FEW);
    service.release(paused);
    await asked;
    expect(await job.target.value(stale)).toBe(0);
  },
);

/** Asks for a cut-over, and commits a write only once that waits for its lock. */
async function cutOverBehind(job, write) {
  service.hold('cut-over:checked');
  const asked = service.request('POST', `/workflows/${job.name}/cut-over`, {});
  await service.reached('cut-over:checked');
  const writer = await job.source.connect({ database: job.database });
  await writer.query(`BEGIN; ${write}`);
  service.release('cut-over:checked');
  const pending =
    "SELECT COUNT(*) FROM performance_schema.metadata_locks WHERE object_schema = ? AND lock_status = 'PENDING'";
  await expect.poll(() => job.source.value(pending, [job.database])).toBe(1);
  await writer.query('COMMIT');
  await writer.end();
  return { asked };
}

test.each([
  ['a new charset', 'k VARCHAR(9) CHARSET latin1', "CONCAT('é', n)", 'CONVERT TO CHARACTER SET utf8mb4'],
  ['a new type', 'k INT', 'n', 'MODIFY k VARCHAR(9)'],
  ['a new number', 'k INT', 'n', 'ADD id INT AUTO_INCREMENT UNIQUE'],
])('the last write to a table with %s is found by its key', async (_, column, value, clauses) => {
  const job = await eitherKind(service, 'schema-change');
  await job.sql(
    `CREATE TABLE t (${column} PRIMARY KEY, n INT); INSERT INTO t ${numbers(ROWS)} SELECT ${value}, n FROM s`,
  );
  const sql = `ALTER TABLE t ${clauses}`;
  await service.create({ kind: 'schema-change', name: job.name, keyspace: job.database, sql, options });
  await calm(service, job);
  service.hold('cut-over:synced');
  const { asked } = await cutOverBehind(job, 'UPDATE t SET n = 0 WHERE n = 7');
  await service.reached('cut-over:synced');
  expect(await rowsUnderLock(job.source, job.database, 't')).toBeLessThan(FEW);
  service.release('cut-over:synced');
  expect((await asked).body.state).toBe('completed');
  expect(await job.source.value(`SELECT COUNT(*) FROM ${job.database}.t WHERE n = 0`)).toBe(1);
});

async function narrowing() {
  const job = await eitherKind(service, 'schema-change');
  await job.sql(`CREATE TABLE t (k VARCHAR(9) PRIMARY KEY, u INT UNIQUE, n INT);
    INSERT INTO t ${numbers(200)} SELECT CONCAT('e', n), n, 0 FROM s;
    CREATE TABLE twin LIKE t; INSERT INTO twin SELECT * FROM t`);
  const sql = 'ALTER TABLE t MODIFY n TINYINT';
  await service.create({ kind: 'schema-change', name: job.name, keyspace: job.database, sql, options });
  await calm(service, job);
  return job;
}

test.each([
  ['few', 9],
  ['many', 150],
])('%s last writes that delete, respell keys and trade unique values all arrive', async (_, last) => {
  const job = await narrowing();
  const writes = (table) => `DELETE FROM ${table} WHERE u = 1; UPDATE ${table} SET k = 'É2' WHERE u = 2;
    UPDATE ${table} SET u = -u WHERE u BETWEEN 3 AND ${last}; UPDATE ${table} SET u = ${last + 3} + u WHERE u < 0;
    INSERT INTO ${table} VALUES ('new', 1, 1)`;
  await job.sql(writes('twin'));
  const { asked } = await cutOverBehind(job, writes('t'));
  expect((await asked).body.state).toBe('completed');
  expect(await job.source.dump(job.database, 't')).toEqual(await job.source.dump(job.database, 'twin'));
});

test('a last write that the new table refuses stops the cut-over, and stays in the old one', async () => {
  const job = await narrowing();
  const write = (table) => `UPDATE ${table} SET n = IF(u = 5, 999, 1) WHERE u < 9`;
  await job.sql(write('twin'));
  const { asked } = await cutOverBehind(job, write('t'));
  await asked;
  expect((await service.reach(job.name, 'failed')).error.code).toBe('rows-rejected');
  expect(await job.source.dump(job.database, 't')).toEqual(await job.source.dump(job.database, 'twin'));
});
