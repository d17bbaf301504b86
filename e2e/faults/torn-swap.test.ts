import { FENCED, sharedMysql, until } from '@railswitch/sandbox';
import { expect, test } from 'vitest';
import { eitherKind } from '../support/either-kind.ts';
import { startService } from '../support/service.ts';
import { layouts } from './rig/layouts.ts';
import { stage } from './rig/stage.ts';

test('a swap that dies with the triggers and foreign keys off refuses writes until they are back', async (context) => {
  const a = await sharedMysql('a');
  const run = await stage(context, { a }, layouts['schema change']);
  const { scene, service } = run;
  await run.ready({ cutOverThresholdMs: 10_000 });
  await scene.identify();
  service.hold('cut-over:synced');
  scene.ask('cut-over').catch(() => {});
  await service.reached('cut-over:synced');

  // A locked table with the name that the old one is to get makes the script wait at its RENAME.
  const { database } = scene.shards[0];
  const obstacle = `_rs_${scene.id}_old0_accounts`;
  const [holder, app] = await Promise.all([a.connect({ database }), a.connect({ as: 'app', database })]);
  context.onTestFinished(() => [holder, app].forEach((connection) => connection.destroy()));
  await holder.query(`CREATE TABLE ${obstacle} (id INT); LOCK TABLES ${obstacle} WRITE`);
  service.release('cut-over:synced');
  const renaming = `SELECT processlist_id FROM performance_schema.threads
    WHERE processlist_state LIKE 'Waiting for table%' AND processlist_info LIKE '%RENAME TABLE%${obstacle}%'`;
  const swapper = await until('the RENAME to wait', () => a.value(renaming));

  await service.crash(async () => {
    await a.sql('KILL ?', [swapper]);
    await holder.query(`DROP TABLE ${obstacle}`);
    for (const write of ["INSERT INTO accounts VALUES (-1, '', 1)", 'INSERT INTO entries (account) VALUES (-1)']) {
      await expect(app.query(write)).rejects.toMatchObject({ errno: FENCED });
    }
  });
  await run.finish();
});

test.for(['out', 'in'])(
  'a swap of a table with a CHECK that dies in its siding "%s" takes no write until recovery',
  async (way, context) => {
    const a = await sharedMysql('a');
    const service = await startService({ servers: { a } });
    context.onTestFinished(() => service.stop());
    const job = await eitherKind(service, 'schema-change');
    await job.sql(`CREATE TABLE t (id INT PRIMARY KEY, n INT, CHECK (id > 0), CONSTRAINT small CHECK (n < 9));
    CREATE TRIGGER bump BEFORE INSERT ON t FOR EACH ROW SET NEW.n = NEW.n + 1; INSERT INTO t VALUES (1, 0)`);
    const before = await job.sql('SHOW CREATE TABLE t');
    await job.start({ cutOverThresholdMs: 10_000 });
    await service.reach(job.name, 'ready');
    service.hold('cut-over:synced');
    service.act(job.name, 'cut-over').catch(() => {});
    await service.reached('cut-over:synced');

    const holder = `SELECT object_schema FROM performance_schema.metadata_locks WHERE object_schema LIKE '\\_rs\\_%'
    AND owner_thread_id IN (SELECT owner_thread_id FROM performance_schema.metadata_locks WHERE object_schema = ?)`;
    const [, id] = /_rs_(\w{8})/.exec(await a.value(holder, [job.database]));

    // The service dies before it sends its script, whose first statements are then run by hand.
    await service.crash(async () => {
      service.release('cut-over:synced');
      const rename = `/* railswitch:${id} */ RENAME TABLE`;
      await job.sql('DROP TRIGGER bump');
      await a.sql(`${rename} t TO _rs_${id}_out0`);
      if (way === 'in') await a.sql(`${rename} _rs_${id}_out0 TO _rs_${id}_old0.t, _rs_${id}_new0.t TO _rs_${id}_in0`);
      await expect(job.sql('INSERT INTO t VALUES (2, 0)')).rejects.toMatchObject({ errno: 1146 });
    });
    await service.reach(job.name, way === 'in' ? 'completed' : 'ready');
    await job.sql('INSERT INTO t VALUES (2, 0)');
    expect((await job.sql('SELECT n FROM t'))[1]).toEqual([{ n: 1 }, { n: 1 }]);
    expect((await job.sql('SHOW CREATE TABLE t'))[1]).toEqual(before[1]);
  },
);
