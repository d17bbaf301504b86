import { Problem } from '@railswitch/contract';
import { type Session, executedGtids, quoteText } from '@railswitch/mysql';
import { settle } from '../../async/index.ts';
import type { Flow, Host } from '../../sync/index.ts';
import { Throttle } from '../../throttle/index.ts';
import type { Context } from '../../kind/index.ts';
import type { Sessions } from '../../sessions/index.ts';
import type { WorkflowRecord } from '../state/record.ts';
import type { Run } from '../run/run.ts';

/** The primary in whose place `readFrom` is read. */
export async function primaryOf(
  readFrom: string,
  { registry }: Pick<Context, 'registry'>,
  request: WorkflowRecord['request'],
) {
  if (request.kind === 'schema-change') {
    throw new Problem(
      'bad-request',
      'A schema change copies within its primary, so readFrom cannot spare it. Leave readFrom out.',
    );
  }
  const { name, shards } = await registry.keyspace(request.kind === 'reshard' ? request.keyspace : request.source);
  const shard = shards.find(({ replica, rdonly }) => [...replica, ...rdonly].includes(readFrom));
  if (!shard)
    throw new Problem(
      'bad-request',
      `readFrom must name a replica or rdonly server of ${name}, and ${readFrom} is neither.`,
    );
  return shard.primary;
}

/** Sessions in which a replica stands in for its primary. */
function standIn(
  sessions: Sessions,
  primary: string,
  replica: string,
): Pick<Host, 'sessions' | 'level'> & { resolve(server: string): string } {
  const resolve = (server: string) => (server === primary ? replica : server);
  return {
    resolve,
    sessions: {
      open: (server) => sessions.open(resolve(server)),
      use: (server, work) => sessions.use(resolve(server), work),
    },
    async level(server) {
      if (server !== primary) return;
      const committed = quoteText((await sessions.use(primary, executedGtids)).toString());
      const wait = `SELECT WAIT_FOR_EXECUTED_GTID_SET(${committed}, 1)`;
      while ((await sessions.use(replica, (session) => session.value(wait))) !== '0');
    },
  };
}

/** How many connections a stream may have to a server. A quarter of the free ones stay free for applications. */
async function affordableConnections(session: Session): Promise<number> {
  const [[limits], [connected]] = await Promise.all([
    session.rows('SELECT @@max_connections, @@max_user_connections'),
    session.rows("SHOW GLOBAL STATUS LIKE 'Threads_connected'"),
  ]);
  const [most, mostOfUser] = limits!.map(Number);
  return Math.min(Math.floor(0.75 * (most! - Number(connected![1]))), mostOfUser || Infinity);
}

export interface ThrottledHost extends Host {
  /** Runs bulk work under the throttle, which measures the servers only meanwhile. */
  throttled<T>(work: () => Promise<T>): Promise<T>;
}

/** A run as its stream sees it. */
export async function streamHost(run: Run, flows: Flow[]): Promise<ThrottledHost> {
  const { owned, world } = run;
  const { readFrom } = run.options;
  const primary =
    readFrom !== null && run.traffic.primary === 'source' ? await primaryOf(readFrom, run, run.request) : null;
  const written = flows.some((flow) => flow.targets.some((place) => place.server === primary));
  const replica = primary !== null && !written ? standIn(run.sessions, primary, readFrom!) : null;
  const sessions = replica?.sessions ?? run.sessions;
  const servers = [
    ...new Set(flows.flatMap((flow) => [...flow.sources, ...flow.targets].map((place) => place.server))),
  ];
  const affordable = Math.min(...(await settle(servers.map((server) => sessions.use(server, affordableConnections)))));
  return {
    id: run.id,
    sessions,
    signal: run.signal,
    step: run.step,
    log: run.log,
    point: run.point,
    get options() {
      return { ...run.options, maxConnections: Math.min(run.options.maxConnections, affordable) };
    },
    get throttle() {
      return owned.live.throttle!;
    },
    get servesReads() {
      return new Set(Object.values(run.traffic)).size > 1;
    },
    level: async (server) => replica?.level(server),
    hub: async (server) =>
      world.hub(replica?.resolve(server) ?? server, await sessions.use(server, async (session) => session.serverUuid)),
    checkpoint: (checkpoint) => owned.saveCheckpoint(checkpoint, run.signal),
    async throttled(work) {
      const throttle = new Throttle({
        servers,
        sessions: run.sessions,
        registry: world.registry,
        options: () => run.options,
      });
      throttle.start();
      owned.show({ throttle });
      try {
        return await work();
      } finally {
        throttle.stop();
        owned.show({ throttle: null });
      }
    },
  };
}
