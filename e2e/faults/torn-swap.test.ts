import { FENCED, sharedMysql, until } from '@railswitch/sandbox';
import { expect, test } from 'vitest';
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
