import { startStandaloneRouter } from '@railswitch/router';
import { connectionOf, type ConnectionFlags } from '../client/connection.ts';
import { readTls, type TlsFlags, workersOf } from './settings.ts';
import { closeOnSignal } from './signals.ts';

interface RouterFlags extends ConnectionFlags, TlsFlags {
  host: string;
  port: number;
  workers: number;
  requireTls?: true;
  maxConnections: number;
  maxReplicaLagSeconds: number;
}

export async function route(flags: RouterFlags): Promise<void> {
  const { host, port, requireTls, maxConnections, maxReplicaLagSeconds } = flags;
  const nodes = flags.api.split(',').map((api) => connectionOf({ ...flags, api }));
  const log = (msg: string) => console.log(JSON.stringify({ time: new Date(), msg }));
  const router = await startStandaloneRouter({
    url: nodes.map(({ url }) => url).join(),
    token: nodes[0]!.token,
    tls: await readTls(flags),
    workers: workersOf(flags.workers),
    host,
    port,
    requireTls,
    maxConnections,
    maxReplicaLagSeconds,
    log,
  });
  closeOnSignal(() => router.close());
  log(`The router takes MySQL clients at ${host}:${router.port}`);
}
