import { numbers, sharedMysql, uniqueName } from '@railswitch/sandbox';
import { afterAll, describe, expect, test } from 'vitest';
import { bothKinds, eitherKind } from '../support/either-kind.ts';
import { startService } from '../support/service.ts';
import { calm } from '../support/calm.ts';

const servers = { a: await sharedMysql('a'), b: await sharedMysql('b') };
const service = await startService({ servers, env: { TZ: 'Asia/Tokyo' } });
afterAll(() => service.stop());

describe.each(bothKinds)('%s', (kind) => {
  async function following(setup, options?, tables?) {
    const job = await eitherKind(service, kind);
    await job.sql(setup);
    await job.start(options, tables);
    await service.reach(job.name, 'ready');
    return job;
  }
  const unique = (rows) =>
    `CREATE TABLE t (id INT PRIMARY KEY, u INT UNIQUE); INSERT INTO t ${numbers(rows)} SELECT n, n FROM s`;

  test('a backlog in which every unique value changes rows is applied', async () => {
    const job = await following(unique(9000));
    await job.sql('BEGIN; UPDATE t SET u = -u; UPDATE t SET u = 9001 + u; COMMIT');
    await job.becomesEqual();
    expect((await service.show(job.name)).state).toBe('ready');
  });

  test('verification passes while unique values keep swapping', async () => {
    const job = await following(unique(200));
    let swapping = true;
    const load = (async () => {
      for (let turn = 0; swapping; turn++) {
        const [x, y] = [1 + (turn % 100), 101 + ((turn * 7) % 100)];
        await job.sql(`BEGIN; SELECT u INTO @x FROM t WHERE id = ${x}; SELECT u INTO @y FROM t WHERE id = ${y};
          UPDATE t SET u = NULL WHERE id = ${x}; UPDATE t SET u = @x WHERE id = ${y}; UPDATE t SET u = @y WHERE id = ${x}; COMMIT`);
      }
    })();
    for (let pass = 0; pass < 5; pass++) {
      await service.act(job.name, 'verify');
      expect((await service.reach(job.name, 'ready')).verification.state).toBe('match');
    }
    swapping = false;
    await load;
    await job.becomesEqual();
  });

  test('XA transactions count when they commit, even one prepared before the start', async () => {
    const job = await eitherKind(service, kind);
    const [early, undone, late] = ['p', 'q', 'r'].map((prefix) => `'${uniqueName(prefix)}'`);
    const prepare = async (xid, id) => {
      const client = await job.source.connect({ database: job.database });
      await client.query(`XA START ${xid}; INSERT INTO t VALUES (${id}); XA END ${xid}; XA PREPARE ${xid}`);
      await client.end();
    };
    await job.sql('CREATE TABLE t (id INT PRIMARY KEY)');
    await prepare(early, 1);
    await job.start();
    await service.reach(job.name, 'ready');
    await prepare(undone, 2);
    await prepare(late, 3);
    await job.sql(`INSERT INTO t VALUES (4); XA COMMIT ${early}; XA ROLLBACK ${undone}`);
    await job.becomesEqual();
    await job.sql(`XA COMMIT ${late}`);
    await job.becomesEqual();
    expect(await job.source.dump(job.database, 't')).toHaveLength(3);
  });

  test('cascades are followed through chains, self-references and rewritten keys', async () => {
    const job = await following(
      `CREATE TABLE g (id INT PRIMARY KEY);
       CREATE TABLE p (id INT PRIMARY KEY, g INT, FOREIGN KEY (g) REFERENCES g (id) ON DELETE CASCADE);
       CREATE TABLE t (p INT, n INT, id INT UNIQUE, up INT, PRIMARY KEY (p, n),
         FOREIGN KEY (p) REFERENCES p (id) ON DELETE CASCADE ON UPDATE CASCADE,
         FOREIGN KEY (up) REFERENCES t (id) ON DELETE CASCADE);
       INSERT INTO g VALUES (1),(2),(3); INSERT INTO p VALUES (1,1),(2,2),(3,3),(4,3),(5,3);
       INSERT INTO t VALUES (1,1,1,NULL),(2,1,2,1),(3,1,3,2),(3,2,4,NULL),(4,1,5,NULL),(5,1,6,NULL),(5,2,7,6),(3,3,8,7)`,
      {},
      ['g', 'p', 't'],
    );
    await calm(service, job);
    await job.sql('UPDATE t SET n = 9 WHERE id = 4');
    await job.becomesEqual();
    const comparisons = async () =>
      JSON.stringify(await service.call('GET', `/workflows/${job.name}/log`)).split('Comparing all').length;
    const before = await comparisons();
    for (const change of [
      'DELETE FROM g WHERE id = 1',
      'UPDATE p SET id = 40 WHERE id = 4',
      'BEGIN; UPDATE p SET g = 2 WHERE id = 5; DELETE FROM g WHERE id = 2; INSERT INTO p VALUES (5, 3); COMMIT',
    ]) {
      await job.sql(change);
      await job.becomesEqual();
    }
    expect(await job.source.dump(job.database, 't')).toHaveLength(2);
    expect(await comparisons()).toBe(before);
  });

  test('a write logged as a statement stops it, and a retry mends the rows', async () => {
    const job = await following(`${unique(10)}; CREATE VIEW through AS SELECT * FROM t; CREATE TABLE apart (id INT)`);
    const client = await job.source.connect({ database: job.database });
    const elsewhere = await job.source.database();
    await client.query(`SET binlog_format = 'STATEMENT'; INSERT INTO apart VALUES (1);
      USE ${elsewhere}; CREATE TABLE t (id INT); INSERT INTO t VALUES (1);
      SET binlog_format = 'ROW'; DELETE FROM ${job.database}.t WHERE id = 1`);
    await job.becomesEqual();
    await client.query(`SET binlog_format = 'STATEMENT'; UPDATE ${job.database}.through SET u = u + 100`);
    await client.end();
    expect((await service.reach(job.name, 'failed')).error?.code).toBe('statement-logged');
    await service.act(job.name, 'retry');
    await service.reach(job.name, 'ready');
    await job.becomesEqual();
    await service.act(job.name, 'abort');
  });

  test('TRUNCATE of the source stops it, and of the target is mended', async () => {
    const job = await following(unique(10));
    await job.target.sql(`TRUNCATE ${job.database}.${await job.copy()}`);
    await job.becomesEqual();
    await job.sql('TRUNCATE t; INSERT INTO t VALUES (5, 5)');
    expect((await service.reach(job.name, 'failed')).error).toMatchObject({
      code: 'source-changed',
      detail: expect.stringContaining('TRUNCATE'),
    });
    await service.setOptions(job.name, { onDdl: 'apply' });
    await service.act(job.name, 'retry');
    await job.becomesEqual();
  });

  test('a partition exchanged from another table stops it', async () => {
    const job = await following(`CREATE TABLE t (id INT PRIMARY KEY); INSERT INTO t VALUES (1);
      CREATE TABLE parted (id INT PRIMARY KEY) PARTITION BY RANGE (id) (PARTITION p VALUES LESS THAN MAXVALUE)`);
    await job.sql('ALTER TABLE parted EXCHANGE PARTITION p WITH TABLE t');
    expect((await service.reach(job.name, 'failed')).error?.code).toBe('source-changed');
  });

  test('keys in a repeated hour, and a row of over 16 MB, are followed across a binlog rotation', async () => {
    const job = await following('CREATE TABLE t (at TIMESTAMP(6) PRIMARY KEY, b LONGBLOB)');
    const client = await job.source.connect({ database: job.database });
    await client.query(`SET time_zone = '+00:00'; INSERT INTO t VALUES ('2025-10-26 00:30:00.000001', 'first');
      FLUSH BINARY LOGS; INSERT INTO t VALUES ('2025-10-26 01:30:00.000001', REPEAT(X'FF', 17000000))`);
    await client.end();
    const rows = (server, table) =>
      server.sql(`SELECT UNIX_TIMESTAMP(at) at, SHA2(b, 256) b FROM ${job.database}.${table} ORDER BY 1`);
    await expect
      .poll(async () => rows(job.target, await job.copy()), { interval: 200 })
      .toEqual(await rows(job.source, 't'));
  });

  test('verification counts and shows drift, which blocks the switch until it is repaired', async () => {
    const job = await following(unique(500), { chunkRows: 100 });
    await calm(service, job);
    await job.sql(`SET sql_log_bin = 0; DELETE FROM t WHERE id IN (1, 2, 3); INSERT INTO t VALUES (600, 600), (601, 601);
      UPDATE t SET u = -7 WHERE id = 250; SET sql_log_bin = 1`);
    service.hold('verify:chunk');
    const begun = await service.act(job.name, 'verify').finally(() => service.release('verify:chunk'));
    expect(begun.verification.state).toBe('running');
    const { verification } = await service.reach(job.name, 'ready');
    expect(verification).toMatchObject({
      state: 'mismatch',
      extraRows: 3,
      missingRows: 2,
      changedRows: 1,
      differingRows: 6,
    });
    expect(verification.samples.find((row) => row.kind === 'changed')).toMatchObject({
      key: 'id = 250',
      source: { u: '-7' },
      target: { u: '250' },
    });
    const refused = await service.request(
      'POST',
      `/workflows/${job.name}/${kind === 'move-tables' ? 'switch' : 'cut-over'}`,
      {},
    );
    expect([refused.status, refused.body.detail]).toEqual([409, expect.stringContaining('6 differing rows')]);
    await service.act(job.name, 'repair');
    expect((await service.reach(job.name, 'ready')).verification.state).toBe('match');
    await job.becomesEqual();
  });
});
