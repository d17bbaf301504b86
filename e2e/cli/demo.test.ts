import { connect, isPortFree, startChild, until } from '@railswitch/sandbox';
import { expect, onTestFinished, test } from 'vitest';
import { builtCommand } from '../support/command.ts';
import { restHelpers } from '../support/rest.ts';

test('the demo serves a busy shop that can be moved and resharded, and leaves nothing after Ctrl-C', async () => {
  const demo = startChild(process.execPath, [await builtCommand(), 'demo', '--port', '0', '--customers', '200']);
  onTestFinished(() => demo.end('SIGKILL'));
  await until('the demo', () => demo.output().includes('Ctrl-C') || !demo.running(), 120);
  expect(demo.output()).toContain('/#token=');
  const [, origin, token] = /(http:\S+)\/#token=(\S+)/.exec(demo.output());
  const api = restHelpers(origin, token);

  const shop = await connect(Number(/-P (\d+)/.exec(demo.output())[1]), { as: 'app', database: 'shop' });
  const orders = async () => Number((await shop.query('SELECT COUNT(*) n FROM orders'))[0][0].n);
  const keepsSelling = async () => expect.poll(orders).toBeGreaterThan((await orders()) + 3);
  await keepsSelling();

  await api.create({ kind: 'move-tables', name: 'move', source: 'shop', target: 'analytics', tables: ['page_views'] });
  await api.reach('move', 'ready');
  await api.act('move', 'switch');
  await api.act('move', 'complete');
  await keepsSelling();

  const targetShards = [
    { range: '-80', database: 'shop_0', primary: 'east' },
    { range: '80-', database: 'shop_1', primary: 'west' },
  ];
  await api.create({ kind: 'reshard', name: 'split', keyspace: 'shop', sourceShards: ['-'], targetShards });
  await api.reach('split', 'ready');
  await api.act('split', 'switch');
  await keepsSelling();

  const servers = await api.call('GET', '/servers');
  await shop.end();
  expect(await demo.end('SIGINT')).toBe(0);
  expect(demo.output()).not.toContain('error');
  expect(await Promise.all(servers.map(({ port }) => isPortFree(port)))).toEqual([true, true, true, true]);
});
