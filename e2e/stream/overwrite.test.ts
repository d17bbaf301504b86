import { numbers, sharedMysql } from '@railswitch/sandbox';
import { afterAll, describe, expect, test } from 'vitest';
import { AWKWARD_VALUES } from '../../packages/mysql/src/rows/fixtures/awkward-values.ts';
import { bothKinds, eitherKind } from '../support/either-kind.ts';
import { startService } from '../support/service.ts';

const service = await startService({ servers: { a: await sharedMysql('a'), b: await sharedMysql('b') } });
afterAll(() => service.stop());

describe.each(bothKinds)('%s', (kind) => {
  async function following(setup) {
    const job = await eitherKind(service, kind);
    await job.sql(setup);
    await job.start();
    await service.reach(job.name, 'ready');
    return job;
  }

  test('a backlog of updates, deletes and respelled keys is written over the old rows', async () => {
    const job = await following(`CREATE TABLE t (k VARCHAR(9) COLLATE utf8mb4_general_ci PRIMARY KEY, v INT, KEY (v));
      INSERT INTO t ${numbers(12_000)} SELECT CONCAT('e', n), n FROM s`);
    await job.sql(`BEGIN; UPDATE t SET k = UPPER(k) WHERE v % 3 = 0; DELETE FROM t WHERE v % 5 = 0;
      UPDATE t SET k = CONCAT('x', v) WHERE v % 7 = 0; UPDATE t SET v = -v WHERE v % 2; COMMIT`);
    await job.becomesEqual();
    await job.sql("DELETE FROM t WHERE k = 'e1'; INSERT INTO t VALUES ('é1 ', 0); DELETE FROM t WHERE k = 'e2'");
    await job.becomesEqual();
  });

  test.each([
    ['the row key alone is unique', 'INT', []],
    ['another key is unique', 'INT UNIQUE', []],
    ['another key is unique and every type can be updated', 'INT UNIQUE', ['json', "set('2','1','')"]],
  ])('every value gives way to its nearest neighbour where %s', async (_name, other, leftOut) => {
    const types = Object.entries(AWKWARD_VALUES).filter(([type]) => !leftOut.includes(type));
    const write = (shift) =>
      types.map(([, values], column) => {
        const all = [...values, 'NULL'];
        const rows = all.map((_, at) => `(${column * 100 + at}, ${all[(at + shift) % all.length]})`);
        return `REPLACE /*+ SET_VAR(sql_mode = 'ALLOW_INVALID_DATES') */ INTO t (id, c${column}) VALUES ${rows.join()}`;
      });
    const columns = types.map(([type], column) => `c${column} ${type} NULL`);
    const job = await following(
      [`CREATE TABLE t (id INT PRIMARY KEY, other ${other}, ${columns.join()})`, ...write(0)].join(';'),
    );
    await job.sql(write(1).join(';'));
    await job.becomesEqual();
    // Unlike the dump, this tells apart values that print alike.
    await service.act(job.name, 'verify');
    expect((await service.reach(job.name, 'ready')).verification.state).toBe('match');
  });

  test('a column that sets itself on update keeps the value that the source has', async () => {
    const job = await following(`CREATE TABLE t (id INT PRIMARY KEY, v INT UNIQUE, twice INT AS (v * 2) STORED,
      at TIMESTAMP NULL ON UPDATE CURRENT_TIMESTAMP); INSERT INTO t (id, v) VALUES (1, 1)`);
    await job.sql('UPDATE t SET v = 2, at = at');
    await job.becomesEqual();
  });

  test('a new row does not take the place of another that has its unique value on the target', async () => {
    const job = await following('CREATE TABLE t (id INT PRIMARY KEY, u INT UNIQUE); INSERT INTO t VALUES (1, 1)');
    const copy = `${job.database}.${await job.copy()}`;
    await service.act(job.name, 'pause');
    await job.target.sql(`SET @railswitch = 1, sql_log_bin = 0; UPDATE ${copy} SET u = 2;
      SET @railswitch = NULL, sql_log_bin = 1`);
    await job.sql('INSERT INTO t VALUES (2, 2)');
    await service.act(job.name, 'resume');
    expect((await service.reach(job.name, 'failed')).error.detail).toMatch(/id = 2.*Duplicate entry '2'/);
    expect(await job.target.sql(`SELECT id FROM ${copy}`)).toEqual([{ id: 1 }]);
  });
});
