import { Keyspace } from '@railswitch/contract';
import { startMysql } from '@railswitch/sandbox';
import { expect, onTestFinished, test } from 'vitest';
import { Registry } from '../registry/index.ts';
import { storeKinds, storePlace, testStore } from '../store/test-stores.ts';
import { RoutingTable } from './index.ts';

async function node(place) {
  const [store, events] = [await testStore(place), []];
  const registry = new Registry(store, () => {}, { usedBy: async () => [] });
  const routing = new RoutingTable(store, registry, (event) => events.push(event));
  await routing.start();
  onTestFinished(() => routing.close());
  return { store, registry, routing, events };
}

/** Reports what it was told, and drains unless it is busy. */
async function attachRouter(routing) {
  const router = { topology: undefined, news: undefined, busy: false, joins: [] };
  const status = {
    id: 'r',
    address: 'host:1',
    embedded: false,
    version: 0,
    connections: 0,
    held: 0,
    queries: [],
    startedAt: '',
  };
  const attachment = routing.attach((news) => {
    Object.assign(router, { news, topology: news.topology ?? router.topology });
    const drained = router.busy ? [] : news.holds.map(({ id }) => id);
    void attachment.report({ status, revision: router.topology.revision, drained, joins: router.joins.splice(0) });
  });
  await expect.poll(() => routing.routers()).toHaveLength(1);
  return Object.assign(router, { detach: attachment.detach });
}

const rules = (...pairs) => ({
  rules: pairs.map((pair) => ({ keyspace: pair[0], table: 't', role: 'primary', to: pair[1], workflow: '' })),
  shardRules: [],
});
const inForce = async (routing) => (await routing.current()).rules.map(({ keyspace, to }) => keyspace + to).sort();

test('rules lead to where a table is, however often it has moved', async () => {
  const { routing, events } = await node('sqlite');
  await routing.publish('first', rules('ab'));
  await routing.publish('back', rules('bb', 'ab'));
  expect(await inForce(routing)).toEqual(['ab', 'bb']);
  await routing.remove('back');
  expect(await inForce(routing)).toEqual(['ab']);
  await routing.publish('onward', rules('bc'));
  expect(await inForce(routing)).toEqual(['ac', 'bc']);
  await routing.publish('home', rules('ca'));
  expect(await inForce(routing)).toEqual(['aa', 'ba', 'ca']);
  await routing.remove('home');
  await routing.publish('onward', rules());
  expect(await inForce(routing)).toEqual(['aa']);

  const { version } = await routing.current();
  await routing.remove('unknown');
  await routing.publish('first', rules('aa'));
  await expect.poll(() => events.at(-1)?.routing).toEqual({ ...(await routing.current()), version });
});

test.each(storeKinds)('a router on any node has rules, accounts and holds in time (%s)', async (kind) => {
  const place = await storePlace(kind);
  const one = await node(place);
  const other = kind === 'mysql' ? await node(place) : one;
  const scope = { keyspaces: ['a'], tables: 'all' };
  (await one.routing.hold(scope, 0)).release();

  const router = await attachRouter(other.routing);
  await Promise.all([one.routing.publish('x', rules('ab')), other.routing.publish('y', rules('cd'))]);
  await one.routing.accounts.save({ user: 'app', password: 'old' });
  await one.routing.accounts.save({ user: 'app', password: 'hunter2' });
  await expect
    .poll(() => router.topology)
    .toMatchObject({ version: 2, accounts: [{ user: 'app', password: 'hunter2' }] });
  expect(JSON.stringify(await one.store.db.selectFrom('router_users').selectAll().execute())).not.toContain('hunter2');

  const hold = await one.routing.hold(scope, 30_000);
  expect(router.news.holds).toMatchObject([scope]);
  await one.routing.publish('x', rules('aa'));
  hold.release();
  await expect.poll(() => router.news.holds, { interval: 1 }).toEqual([]);
  expect(router.topology.version).toBe(3);

  router.busy = true;
  await expect(one.routing.hold(scope, 100)).rejects.toMatchObject({
    code: 'threshold-exceeded',
    message: expect.stringContaining('host:1'),
  });
  router.joins.push(
    { keyspace: 'a', tables: ['t', 'u'], sql: 'mixed' },
    { keyspace: 'a', tables: ['t', 'v'], sql: 'together' },
  );
  await expect.poll(() => one.routing.recentJoins('a', ['t', 'v'])).toEqual(['mixed']);
  await router.detach();
  expect(await one.routing.routers()).toEqual([]);
});

test('routers hear whether a replica follows its primary', async () => {
  const primary = await startMysql();
  const replica = await startMysql({ replicaOf: primary });
  onTestFinished(() => Promise.all([primary.stop(), replica.stop()]));
  const { registry, routing } = await node('sqlite');
  for (const [name, { url }] of Object.entries({ primary, replica })) await registry.addServer({ name, url });
  await registry.addKeyspace(
    Keyspace.parse({ name: 'a', shards: [{ range: '-', database: 'a', primary: 'primary', replica: ['replica'] }] }),
  );
  const router = await attachRouter(routing);
  await expect.poll(() => router.news.lagSeconds).toEqual({ replica: 0 });
  await replica.sql('STOP REPLICA');
  await expect.poll(() => router.news.lagSeconds).toEqual({ replica: null });
});
