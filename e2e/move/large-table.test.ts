import { numbers, sharedMysql } from '@railswitch/sandbox';
import { afterAll, expect, test } from 'vitest';
import { eitherKind } from '../support/either-kind.ts';
import { startService } from '../support/service.ts';

const service = await startService({ servers: { a: await sharedMysql('a'), b: await sharedMysql('b') } });
afterAll(() => service.stop());

/** A move, held in its copy, of a table that MySQL's statistics call large. */
async function copying(options = {}) {
  const job = await eitherKind(service, 'move-tables');
  await job.sql(`CREATE TABLE t (id INT PRIMARY KEY, up INT, CHECK (id > 0), FOREIGN KEY (up) REFERENCES t (id)) STATS_AUTO_RECALC = 0;
    INSERT INTO t ${numbers(300)} SELECT n, NULL FROM s; ANALYZE TABLE t;
    UPDATE mysql.innodb_table_stats SET n_rows = 900000 WHERE database_name = DATABASE(); FLUSH TABLES t`);
  service.hold('copy:after-round');
  await job.start(options);
  await service.reached('copy:after-round');
  expect(await job.target.tables(job.database)).toEqual([expect.stringMatching(/^_rs_/)]);
  return job;
}
const definition = (server, { database }) => server.sql(`SHOW CREATE TABLE ${database}.t`);

test('a large table has no name that clients know until it is copied and guarded, across a crash too', async () => {
  const job = await copying();
  await service.crash(async () => {
    service.release('copy:after-round');
    await job.sql('UPDATE t SET up = 1');
  });
  await service.reach(job.name, 'ready');
  await job.becomesEqual();
  expect(await definition(job.target, job)).toEqual(await definition(job.source, job));
  await expect(job.target.sql(`INSERT INTO ${job.database}.t VALUES (999, NULL)`)).rejects.toMatchObject({
    errno: 1290,
  });
});

test.each([
  [false, []],
  [true, ['t']],
])('an abort during its copy, with keepData %s, leaves %j', async (keepData, left) => {
  const job = await copying();
  await service.act(job.name, 'abort', { keepData });
  service.release('copy:after-round');
  expect(await job.target.tables(job.database)).toEqual(left);
});

test('DDL during its copy can be applied', async () => {
  const job = await copying({ onDdl: 'apply' });
  await job.sql('ALTER TABLE t ADD note INT DEFAULT 7');
  service.release('copy:after-round');
  await service.reach(job.name, 'ready');
  await job.becomesEqual();
});
