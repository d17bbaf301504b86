import { randomBytes } from 'node:crypto';
import { createLedger, isPortFree, sharedMysql } from '@railswitch/sandbox';
import { afterAll, expect, test } from 'vitest';
import { WebSocket } from 'ws';
import { shard, startService, TOKEN } from '../support/service.ts';

const [a, b] = await Promise.all([sharedMysql('a'), sharedMysql('b')]);
const store = `${b.rootUrl}/${await b.database('store')}`;
const env = { RAILSWITCH_SECRET_KEY: randomBytes(32).toString('base64') };
const nodes = await Promise.all([0, 1, 2].map(() => startService({ store, env })));
afterAll(() => Promise.all(nodes.map((node) => node.stop())));
await nodes[0].addServer('a', a);
await nodes[1].addServer('b', b);

async function move(name) {
  const database = await a.database();
  const ledger = await createLedger(a, database, 5000);
  await nodes[2].keyspace(`${name}-old`, [shard('a', database)]);
  await nodes[2].keyspace(`${name}-new`, [shard('b', database)]);
  await nodes[0].create({
    kind: 'move-tables',
    name,
    source: `${name}-old`,
    target: `${name}-new`,
    tables: ['accounts'],
  });
  await nodes[1].reach(name, 'ready');
  return { ledger, source: [a, database], target: [b, database] };
}

test('any node takes requests and streams events for a workflow that another runs', async () => {
  const seen = [];
  const socket = new WebSocket(`${nodes[2].origin.replace('http', 'ws')}/api/v1/events`, {
    headers: { authorization: `Bearer ${TOKEN}` },
  });
  socket.on('message', (data) => seen.push(JSON.parse(data)));
  await move('spread');
  expect((await nodes[1].act('spread', 'switch', { roles: ['rdonly'] })).traffic.rdonly).toBe('target');
  expect((await nodes[2].request('POST', '/workflows/spread/abort', {})).status).toBe(409);
  await nodes[2].act('spread', 'reverse');
  await nodes[1].act('spread', 'abort');
  await expect.poll(() => seen.findLast((event) => event.type === 'workflow')?.workflow.state).toBe('aborted');
  expect(seen.some((event) => event.type === 'log')).toBe(true);
  socket.close();
});

test('no write is lost while nodes are killed and frozen in the middle of switches', async () => {
  const { ledger, source, target } = await move('rough');
  const stop = await ledger.run(source, target);
  const faults = [
    ['switch:fenced', 'freeze'],
    ['switch:journaled', 'kill'],
    ['switch:writes-held', 'kill'],
    ['switch:journaled', 'freeze'],
  ];
  for (const [point, fault] of faults) {
    const { traffic } = await nodes[0].reach('rough', 'ready');
    for (const node of nodes) node.hold(point);
    void nodes[0]
      .request('POST', `/workflows/rough/${traffic.primary === 'source' ? 'switch' : 'reverse'}`, {})
      .catch(() => {});
    const owner = await Promise.any(nodes.map((node) => node.reached(point, 20).then(() => node)));
    const witness = nodes.find((node) => node !== owner);
    await witness.reach('rough', 'switching');
    await owner[fault]();
    const struck = Date.now();
    for (const node of nodes) node.release(point);
    const after = await witness.reach('rough', 'ready');
    expect(Date.now() - struck).toBeLessThan(15_000);
    expect(after.traffic.primary === traffic.primary).toBe(point !== 'switch:journaled');
    if (fault === 'kill') await owner.start();
    else {
      // It wakes to a request that its own memory, of a switch under way, would refuse.
      const asked = owner.act('rough', 'switch', { dryRun: true });
      owner.thaw();
      expect((await asked).traffic).toEqual(after.traffic);
    }
    await stop.more(50);
  }
  await stop();
  await expect.poll(async () => (await ledger.wrongRows(source)) + (await ledger.wrongRows(target))).toBe(0);
  await nodes[1].act('rough', 'abort');
}, 180_000);

test('SIGTERM lets a switch finish, and hands the workflow over', async () => {
  const { ledger, source, target } = await move('polite');
  const stop = await ledger.run(source, target);
  nodes[0].hold('switch:guarded');
  const switched = nodes[1].act('polite', 'switch');
  await nodes[0].reached('switch:guarded');
  const exit = nodes[0].terminate();
  await expect.poll(() => isPortFree(nodes[0].port)).toBe(true);
  nodes[0].release('switch:guarded');
  expect(await exit).toBe(0);
  await switched.catch(() => {});
  expect((await nodes[2].reach('polite', 'ready')).traffic.primary).toBe('target');
  await stop();
  await nodes[2].act('polite', 'complete');
  await ledger.assertIn(target);
});
