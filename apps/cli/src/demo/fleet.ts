import type { Client } from '@railswitch/contract';
import { ACCOUNTS, createShop, SHOP_SHARDING, startMysql, type MysqlServer } from '@railswitch/sandbox';

export type Fleet = Record<'main' | 'main-replica' | 'east' | 'west', MysqlServer>;

/** The shop on a primary with a replica, and two empty primaries. */
export async function startFleet(customers: number): Promise<Fleet> {
  const main = await startMysql();
  const [replica, east, west] = await Promise.all([
    startMysql({ replicaOf: main, flags: ['--read-only'] }),
    startMysql(),
    startMysql(),
    createShop(main, 'shop', { customers }),
  ]);
  await replica.catchUp(main, 3600);
  return { main, 'main-replica': replica, east, west };
}

/** Tells Railswitch of the servers, the shop, two empty keyspaces to move tables to, and the shop's account. */
export async function register(client: Client, fleet: Fleet): Promise<void> {
  for (const [name, { url }] of Object.entries(fleet)) await client.addServer({ body: { name, url } });
  const readers = ['main-replica'];
  const keyspaces = [
    {
      name: 'shop',
      shards: [{ range: '-', database: 'shop', primary: 'main', replica: readers, rdonly: readers }],
      ...SHOP_SHARDING,
    },
    { name: 'analytics', shards: [{ range: '-', database: 'analytics', primary: 'east' }] },
    {
      name: 'sales',
      shards: [
        { range: '-80', database: 'sales_0', primary: 'east' },
        { range: '80-', database: 'sales_1', primary: 'west' },
      ],
      ...SHOP_SHARDING,
    },
  ];
  for (const body of keyspaces) await client.addKeyspace({ body });
  await client.addRouterUser({ body: ACCOUNTS.app });
}
