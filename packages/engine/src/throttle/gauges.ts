import type { Keyspace, Options } from '@railswitch/contract';
import { executedGtids, type Session } from '@railswitch/mysql';
import { abortable, Turns } from '../async/index.ts';
import type { Registry } from '../registry/index.ts';
import type { Sessions } from '../sessions/index.ts';
import { readCustomQuery } from './custom-query.ts';
import { readHistoryLength, readRunningThreads } from './load.ts';
import { type Reading, seconds } from './reading.ts';
import { type Mark, ReplicaLag } from './replica-lag.ts';

export interface Watched {
  /** The servers that the workflow reads or writes. The custom query runs on the first. */
  servers: string[];
  sessions: Pick<Sessions, 'use'>;
  registry: Pick<Registry, 'keyspaces'>;
}

const PATIENCE_MS = 5000;
const TOPOLOGY_MS = 2000;
const MARKS_KEPT = 600;

const unmeasured =
  (what: string) =>
  (error: Error): Reading => ({ share: 0, reason: `cannot measure ${what}: ${error.message}` });

/** Takes every measurement that the options ask for. One that fails or is late allows nothing. */
export class Gauges {
  private readonly watched: Watched;
  private readonly marks = new Map<string, Mark[]>();
  private readonly lags = new Map<string, ReplicaLag>();
  private readonly turns = new Map<string, Turns>();
  private topology: { at: number; keyspaces: Promise<Keyspace[]> } | undefined;

  constructor(watched: Watched) {
    this.watched = watched;
  }

  async read({ maxReplicaLagMs, maxThreadsRunning, maxHistoryLength, throttleQuery }: Options): Promise<Reading[]> {
    const servers = [...new Set(this.watched.servers)];
    const readings: Promise<Reading | Reading[]>[] = [];
    const take = (what: string, server: string, read: (session: Session) => Promise<Reading>) =>
      readings.push(this.ask(server, read).catch(unmeasured(`${what} on ${server}`)));
    for (const server of servers) {
      if (maxReplicaLagMs) {
        readings.push(this.readReplicas(server, maxReplicaLagMs).catch(unmeasured(`replica lag behind ${server}`)));
      }
      if (maxThreadsRunning)
        take('running threads', server, (session) => readRunningThreads(session, server, maxThreadsRunning));
      if (maxHistoryLength)
        take('the history list', server, (session) => readHistoryLength(session, server, maxHistoryLength));
      if (throttleQuery && server === servers[0]) {
        take('the throttle query', server, (session) => readCustomQuery(session, server, throttleQuery));
      }
    }
    return (await Promise.all(readings)).flat();
  }

  private async readReplicas(primary: string, limitMs: number): Promise<Reading[]> {
    const replicas = await this.replicasOf(primary);
    if (replicas.length === 0) return [];
    const gtids = await this.ask(primary, executedGtids);
    const marks = [...(this.marks.get(primary) ?? []).slice(-MARKS_KEPT), { at: performance.now(), gtids }];
    this.marks.set(primary, marks);
    return Promise.all(
      replicas.map((replica) => {
        const lag = this.lags.get(`${primary} ${replica}`) ?? new ReplicaLag(replica);
        this.lags.set(`${primary} ${replica}`, lag);
        return this.ask(replica, (session) => lag.read(session, marks, limitMs)).catch(
          unmeasured(`replica lag on ${replica}`),
        );
      }),
    );
  }

  /** Writes to one database set back the replicas of every keyspace on that primary. */
  private async replicasOf(server: string): Promise<string[]> {
    if (!this.topology || performance.now() - this.topology.at > TOPOLOGY_MS) {
      this.topology = { at: performance.now(), keyspaces: this.watched.registry.keyspaces() };
    }
    const shards = (await this.topology.keyspaces).flatMap((keyspace) => keyspace.shards);
    return [
      ...new Set(
        shards.filter(({ primary }) => primary === server).flatMap(({ replica, rdonly }) => [...replica, ...rdonly]),
      ),
    ];
  }

  /** A server is asked one thing at a time, so that measuring takes one connection. */
  private async ask<T>(server: string, read: (session: Session) => Promise<T>): Promise<T> {
    const turns = this.turns.get(server) ?? new Turns();
    this.turns.set(server, turns);
    const late = new AbortController();
    const timer = setTimeout(() => late.abort(new Error(`no answer in ${seconds(PATIENCE_MS)}`)), PATIENCE_MS);
    const answer = turns.take(async () => {
      late.signal.throwIfAborted();
      return this.watched.sessions.use(server, (session) => {
        late.signal.addEventListener('abort', () => session.destroy());
        return read(session);
      });
    });
    return abortable(answer, late.signal).finally(() => clearTimeout(timer));
  }
}
