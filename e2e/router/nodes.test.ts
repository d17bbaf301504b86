import { ACCOUNTS, connect, createLedger, sharedMysql } from '@railswitch/sandbox';
import { expect, onTestFinished, test } from 'vitest';
import { shard, startService } from '../support/service.ts';

test('a switch waits for the routers of every node, and none of their clients notices it', async () => {
  const [a, b] = await Promise.all([sharedMysql('a'), sharedMysql('b')]);
  const [store, database] = [`${b.rootUrl}/${await b.database('store')}`, await a.database()];
  const ledger = await createLedger(a, database, 1000);
  const nodes = await Promise.all([startService({ store, servers: { a, b } }), startService({ store })]);
  onTestFinished(() => Promise.all(nodes.map((node) => node.stop())));
  const [one, other] = nodes;
  await one.keyspace('shop', [shard('a', database)]);
  await one.keyspace('bank', [shard('b', database)]);
  await one.call('POST', '/router/users', ACCOUNTS.app);
  await one.create({ kind: 'move-tables', name: 'move', source: 'shop', target: 'bank', tables: 'all' });
  await one.reach('move', 'ready');
  await expect.poll(() => other.call('GET', '/routers')).toHaveLength(2);
  const load = await ledger.run([other.routerPort, 'shop']);

  for (const [node, action] of [
    [one, 'switch'],
    [other, 'reverse'],
  ] as const) {
    const client = await connect(node.routerPort, { as: 'app', database: 'shop' });
    await client.query('BEGIN; SELECT * FROM accounts LIMIT 1');
    await one.setOptions('move', { cutOverThresholdMs: 300 });
    expect((await one.request('POST', `/workflows/move/${action}`, {})).status).toBe(409);
    await client.query('COMMIT');
    await one.setOptions('move', { cutOverThresholdMs: 20_000 });
    await one.act('move', action);
    expect((await client.query('SELECT @@port port FROM accounts LIMIT 1'))[0]).toEqual([
      { port: action === 'switch' ? b.port : a.port },
    ]);
    await load.more();
    client.destroy();
  }
  await load();
  await ledger.assertIn([a, database]);
});
