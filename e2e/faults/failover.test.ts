import { sharedMysql, startMysql, until } from '@railswitch/sandbox';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { ALL } from './rig/extent.ts';
import { layouts } from './rig/layouts.ts';
import { stage } from './rig/stage.ts';

let primary, replica, other;
beforeAll(async () => {
  [primary, replica, other] = await Promise.all([startMysql(), startMysql(), sharedMysql('b')]);
  await replica.sql('SET GLOBAL super_read_only = ON');
  await replica.replicate(primary);
});
afterAll(() => Promise.all([primary.stop(), replica.stop()]));

async function promote(host, old = 'cut') {
  await replica.sql('STOP REPLICA; RESET REPLICA ALL; SET GLOBAL read_only = OFF');
  [primary, replica] = [replica, primary];
  host.server = primary;
  if (old === 'left open') vi.spyOn(host.proxy, 'cut').mockReturnValueOnce();
  host.proxy.repoint(primary.port);
}

const failovers = [
  { layout: 'move', side: 'source', old: 'cut', quick: true },
  { layout: 'move', side: 'target', old: 'left open', quick: true },
  { layout: 'move', side: 'source', old: 'left open' },
  { layout: 'move', side: 'target', old: 'cut' },
  { layout: 'schema change', side: 'source', old: 'cut' },
  { layout: 'schema change', side: 'source', old: 'left open' },
];

test.for(failovers.filter(({ quick }) => quick || ALL))(
  '$layout: the $side fails over, with the old connections $old',
  async ({ layout, side, old }, context) => {
    const run = await stage(
      context,
      side === 'source' ? { a: primary, b: other } : { a: other, b: primary },
      layouts[layout],
    );
    const host = side === 'source' ? run.hosts.a : run.hosts.b;
    await run.ready();
    await primary.sql('SET GLOBAL super_read_only = ON');
    await replica.catchUp(primary);
    await promote(host, old);
    await run.connect();
    await until('the failover to be noticed', async () => /failed over or restarted/.test(await run.log()));
    await run.finish();
    await replica.replicate(primary);
    await replica.catchUp(primary);
  },
);

test('a switch that is asked for before the failover is noticed does not trust the demoted source', async (context) => {
  const run = await stage(context, { a: primary, b: other }, layouts.move);
  await run.ready({ cutOverThresholdMs: 10_000 });
  await primary.sql('SET GLOBAL super_read_only = ON');
  await replica.catchUp(primary);
  await promote(run.hosts.a, 'left open');
  await run.connect();
  const reply = await run.ask('switch');
  expect(reply.status, reply.body.detail).toBe(200);
  await run.judge();
  await replica.replicate(primary);
  await replica.catchUp(primary);
});

test('readFrom spares the primary, and a replica that has stopped holds the switch back', async (context) => {
  const run = await stage(context, { a: primary, b: other, r: replica }, { ...layouts.move, rdonly: ['r'] });
  await replica.catchUp(primary);
  await run.ready({ readFrom: 'r', cutOverThresholdMs: 500 });
  const readers =
    "SELECT COUNT(*) FROM performance_schema.threads WHERE processlist_user = 'railswitch' AND processlist_command LIKE 'Binlog Dump%'";
  await expect.poll(() => Promise.all([primary.value(readers), replica.value(readers)])).toEqual([0, 1]);

  run.service.hold('switch:routers-held');
  const reply = run.ask('switch');
  await run.service.reached('switch:routers-held');
  await replica.sql('STOP REPLICA SQL_THREAD');
  await run.moreWrites();
  run.service.release('switch:routers-held');
  await until('the switch to let go', async () => /let go/.test(await run.log()));
  await run.moreWrites();
  expect((await run.scene.show()).traffic.primary).toBe('source');
  await replica.sql('START REPLICA SQL_THREAD');
  await ((await reply).status === 200 ? run.judge() : run.finish());
});

// Last, since it leaves the two servers with different histories.
test('a target whose promoted replica lacks copied rows gets them again', async (context) => {
  const run = await stage(context, { a: other, b: primary }, layouts.move);
  await run.ready();
  await replica.catchUp(primary);
  await replica.sql('STOP REPLICA');
  await run.moreWrites();
  // Long enough for a checkpoint that covers rows which the replica lacks.
  const since = Date.now();
  await until('later checkpoints', () => run.moreWrites().then(() => Date.now() - since > 2000));
  await promote(run.hosts.b);
  await run.connect();
  await until('the loss to be noticed', async () => /b has lost writes/.test(await run.log()));
  await run.finish();
});
