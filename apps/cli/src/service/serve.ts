import { setFlagsFromString } from 'node:v8';
import { startServer } from '@railswitch/server';
import { dashboardDir, readTls, type TlsFlags, workersOf } from './settings.ts';
import { closeOnSignal } from './signals.ts';

interface ServeFlags extends TlsFlags {
  host: string;
  port: number;
  routerPort?: number;
  routerWorkers: number;
  dataDir: string;
  store?: string;
  basePath?: string;
  trustProxy?: string;
  logLevel: 'debug' | 'info' | 'warn' | 'error';
}

export async function serve({ store, tlsCert, tlsKey, ...flags }: ServeFlags): Promise<void> {
  // On a machine with much memory V8 otherwise lets the heap grow to four times what is live before it collects.
  // With less room than this, the buffers of a copy would set off a full collection several times a second.
  setFlagsFromString('--heap-growing-percent=100');
  const server = await startServer({
    ...flags,
    storeUrl: store,
    routerWorkers: workersOf(flags.routerWorkers),
    tls: await readTls({ tlsCert, tlsKey }),
    adminToken: process.env.RAILSWITCH_ADMIN_TOKEN?.trim() || undefined,
    webDir: dashboardDir(),
  });
  closeOnSignal(() => server.close());
  // Standard output is the JSON log, which is often collected; the link that signs in stays out of it.
  console.error(`Railswitch is running at ${server.url}`);
  if (server.signInUrl) console.error(`There is no admin yet. Sign in, once, with this link: ${server.signInUrl}`);
}
