import type { Socket } from 'node:net';
import { setTimeout } from 'node:timers/promises';
import { createSecureContext, type SecureContext } from 'node:tls';
import type { RouterNews, Topology } from '@railswitch/contract';
import { Dialer } from '../backend/index.ts';
import { type Context, interrupt, type Interruption, type Kill, Session } from '../session/index.ts';
import { Statements } from '../sql/index.ts';
import { Atlas, Health, Holds, Joins, Meters } from '../topology/index.ts';
import type { RouterCalls, WorkerCalls, WorkerSettings } from './calls.ts';

const noTopology: Topology = {
  revision: 0,
  version: 0,
  servers: [],
  keyspaces: [],
  rules: [],
  shardRules: [],
  accounts: [],
};
const closingMs = 5000;

/** Serves the clients that the router gives it, on one core. */
export class Worker implements Context, WorkerCalls {
  readonly meters = new Meters();
  readonly joins = new Joins();
  readonly statements = new Statements();
  readonly waiting = new Set<() => void>();
  readonly holds = new Holds({
    allWork: () => [...this.sessions.values()].flatMap(({ client }) => client?.work ?? []),
    onProgress: () => this.report(),
    onEnded: () => this.wakeWaiting(),
  });
  readonly dialer: Dialer;
  readonly health: Health;
  readonly tls: SecureContext;
  readonly requireTls: boolean;
  readonly maxPacketBytes: number;
  atlas = new Atlas(noTopology, this.meters);
  private readonly sessions = new Map<number, Session>();

  constructor(
    settings: WorkerSettings,
    readonly router: RouterCalls,
  ) {
    this.dialer = new Dialer(settings.workers);
    this.health = new Health(settings.maxReplicaLagSeconds);
    this.tls = createSecureContext(settings.credentials);
    this.requireTls = settings.requireTls;
    this.maxPacketBytes = settings.maxPacketBytes;
  }

  accept(id: number, socket: Socket): void {
    const session = new Session(this, id, socket);
    this.sessions.set(id, session);
    void session.serve().then(() => {
      this.sessions.delete(id);
      this.router.left(id);
    });
  }

  receive({ topology, holds, lagSeconds }: RouterNews): void {
    this.health.lagSeconds = lagSeconds;
    if (topology) {
      this.atlas = new Atlas(topology, this.meters);
      for (const { client, wire } of this.sessions.values()) {
        if (client && !this.atlas.passwords.has(client.login.user)) wire.destroy('its account was removed');
      }
    }
    this.holds.replace(holds);
    if (!topology) return;
    this.wakeWaiting();
    this.report();
  }

  seal(hold: string): void {
    this.holds.seal(hold);
  }

  async tick(): Promise<void> {
    this.meters.tick();
    this.report();
  }

  async interrupt(kill: Kill): Promise<Interruption> {
    return interrupt(this.sessions.get(kill.id)?.client, kill);
  }

  async idleMs(server: string): Promise<number> {
    const session = this.longestIdle(server);
    return session ? performance.now() - session.idleSince : -1;
  }

  async spare(server: string): Promise<boolean> {
    const session = this.longestIdle(server);
    await session?.spare(server);
    return session !== undefined;
  }

  /** Ends each connection once it is between transactions. */
  async close(): Promise<void> {
    for (const end = Date.now() + closingMs; this.sessions.size > 0; await setTimeout(10)) {
      const late = Date.now() > end;
      for (const { wire, client, idleSince } of this.sessions.values()) {
        if (!client || (idleSince > 0 && !client.transaction.open) || late) wire.destroy('the router is stopping');
      }
      if (late) break;
    }
  }

  private longestIdle(server: string): Session | undefined {
    const idle = [...this.sessions.values()].filter((session) => session.canSpare(server));
    return idle.sort((a, b) => a.idleSince - b.idleSince)[0];
  }

  private wakeWaiting(): void {
    for (const wake of this.waiting) wake();
  }

  private report(): void {
    const { revision, version } = this.atlas.topology;
    this.router.report({
      revision,
      version,
      quiet: this.holds.quiet,
      drained: this.holds.drained,
      held: [...this.sessions.values()].filter(({ client }) => client?.held).length,
      queries: this.meters.rates,
      joins: this.joins.take(),
    });
  }
}
