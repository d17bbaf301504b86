import { randomBytes } from 'node:crypto';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createClient } from '@railswitch/contract';
import { ACCOUNTS, afterExit, freePort, isPortFree, startShopLoad } from '@railswitch/sandbox';
import { startServer } from '@railswitch/server';
import { DEFAULT_PORT } from '../client/connection.ts';
import { printable } from '../output/text.ts';
import { dashboardDir } from '../service/settings.ts';
import { closeOnSignal } from '../service/signals.ts';
import { register, startFleet } from './fleet.ts';

export async function demo({ port, customers }: { port?: number; customers: number }): Promise<void> {
  console.error('Starting four MySQL servers and filling the shop…');
  const fleet = await startFleet(customers);
  const dataDir = await mkdtemp(join(tmpdir(), 'railswitch-demo-'));
  afterExit('rm -rf "$1"', dataDir);

  const token = randomBytes(24).toString('base64url');
  const routerPort = await freePort();
  const server = await startServer({
    host: '127.0.0.1',
    port: port ?? ((await isPortFree(DEFAULT_PORT)) ? DEFAULT_PORT : await freePort()),
    routerPort,
    dataDir,
    adminToken: token,
    webDir: dashboardDir(),
    logLevel: 'warn',
  });
  await register(createClient({ url: server.url, token }), fleet);

  const load = startShopLoad({
    port: routerPort,
    database: 'shop',
    readFrom: ['shop@replica', 'shop@rdonly'],
    customers,
    onError: reportOnce(),
  });
  closeOnSignal(async () => {
    console.error('\nCleaning up…');
    load.stop();
    await server.close();
    await Promise.all(Object.values(fleet).map((mysql) => mysql.stop()));
    await rm(dataDir, { recursive: true, force: true });
  });
  console.log(welcome(server.url, token, routerPort));
}

function reportOnce(): (error: Error) => void {
  const seen = new Set<string>();
  return ({ message }) => {
    const kind = message.replace(/\d+/g, '');
    if (!seen.has(kind)) console.error(`The shop got an error: ${printable(message)}`);
    seen.add(kind);
  };
}

const welcome = (url: string, token: string, routerPort: number) => `
Open the dashboard: ${url}/#token=${token}

The keyspace "shop" is taking orders through the router. Things to try:
  Change a schema   ALTER TABLE page_views MODIFY id BIGINT NOT NULL AUTO_INCREMENT
  Move tables       page_views to "analytics", or orders and order_items to the two shards of "sales"
  Reshard           "shop" into -80 on the server east and 80- on west

In another terminal:
  export RAILSWITCH_URL=${url} RAILSWITCH_TOKEN=${token}
  node ${process.argv[1]} workflow list
  mysql -h 127.0.0.1 -P ${routerPort} -u ${ACCOUNTS.app.user} -p${ACCOUNTS.app.password} shop

Ctrl-C stops everything and deletes the data.`;
