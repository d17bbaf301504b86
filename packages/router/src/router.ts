import { randomInt, randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type Socket } from 'node:net';
import { hostname } from 'node:os';
import { setTimeout } from 'node:timers/promises';
import type { SecureContext } from 'node:tls';
import { Problem, type RouterNews, type RouterReport, type Topology } from '@railswitch/contract';
import { Dialer } from './backend/index.ts';
import { secureContext } from './certificate.ts';
import { SqlError, Wire } from './protocol/index.ts';
import { type Context, Session } from './session/index.ts';
import { Statements } from './sql/index.ts';
import { Atlas, Health, Holds, Meters } from './topology/index.ts';

export interface RouterOptions {
  host?: string | undefined;
  /** 0 takes a free one. */
  port?: number | undefined;
  /** PEM text. Without it the router makes itself a certificate, as MySQL does. */
  tls?: { cert: string; key: string } | undefined;
  requireTls?: boolean | undefined;
  maxConnections?: number | undefined;
  maxPacketBytes?: number | undefined;
  maxReplicaLagSeconds?: number | undefined;
  log(message: string): void;
}

/** The router's end of its feed. */
export interface Feed {
  embedded: boolean;
  /** Starts the news, which begins with a topology. Rejects if the feed can never be had. */
  open(receive: (news: RouterNews) => void): Promise<void>;
  report(report: RouterReport): void;
  /** A fence was met that the rules do not explain. */
  suspect?(): void;
  close(): Promise<void> | void;
}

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

/** Listens for MySQL clients, and sends their statements where the rules say. */
export class Router implements Context {
  readonly dialer = new Dialer();
  readonly meters = new Meters();
  readonly statements = new Statements();
  readonly sessions = new Map<number, Session>();
  readonly waiting = new Set<() => void>();
  readonly holds = new Holds({
    allWork: () => [...this.sessions.values()].flatMap(({ client }) => client?.work ?? []),
    onDrained: () => this.report(),
    onEnded: () => this.wakeWaiting(),
  });
  readonly health: Health;
  readonly requireTls: boolean;
  readonly maxPacketBytes: number;
  atlas = new Atlas(noTopology, this.meters);
  port = 0;
  private readonly id = randomUUID();
  private readonly startedAt = new Date().toISOString();
  private readonly server = createServer((socket) => this.accept(socket));
  /** Starts anywhere, so that a KILL that a load balancer takes to another router finds nobody there. */
  private lastSession = randomInt(2 ** 30);
  private ticker: NodeJS.Timeout | undefined;

  private constructor(
    private readonly options: RouterOptions,
    private readonly feed: Feed,
    readonly tls: SecureContext,
  ) {
    this.health = new Health(options.maxReplicaLagSeconds ?? 10);
    this.requireTls = options.requireTls ?? false;
    this.maxPacketBytes = options.maxPacketBytes ?? 64 * 2 ** 20;
  }

  /** Resolves once it has rules and listens. */
  static async start(options: RouterOptions, feed: Feed): Promise<Router> {
    const router = new Router(options, feed, await secureContext(options.tls));
    try {
      await feed.open((news) => router.receive(news));
      await router.listen();
    } catch (error) {
      await feed.close();
      throw error;
    }
    return router;
  }

  /** Takes no new clients, and ends each connection once it is between transactions. */
  async close(): Promise<void> {
    this.server.close();
    for (const end = Date.now() + closingMs; this.sessions.size > 0; await setTimeout(10)) {
      for (const { wire, client, idleSince } of this.sessions.values()) {
        if (!client || (idleSince > 0 && !client.transaction.open) || Date.now() > end)
          wire.destroy('the router is stopping');
      }
      if (Date.now() > end) break;
    }
    clearInterval(this.ticker);
    await this.feed.close();
  }

  suspectRules(): void {
    this.feed.suspect?.();
  }

  log(message: string): void {
    this.options.log(message);
  }

  private async listen(): Promise<void> {
    const { host = '127.0.0.1', port = 7306 } = this.options;
    await once(this.server.listen({ host, port, backlog: 4096 }), 'listening').catch((error: Error) => {
      throw new Problem(
        'unavailable',
        `The router cannot listen on ${host}:${port} (${error.message}). Give it another port.`,
      );
    });
    this.server.on('error', (error) => this.log(`The router could not take a connection: ${error.message}`));
    const address = this.server.address();
    this.port = typeof address === 'object' && address ? address.port : port;
    this.ticker = setInterval(() => {
      this.meters.tick();
      this.report();
    }, 1000).unref();
    this.report();
  }

  private accept(socket: Socket): void {
    const { maxConnections = 10_000 } = this.options;
    if (this.sessions.size >= maxConnections) {
      const wire = new Wire(socket, 0);
      wire.send(
        SqlError.of('tooManyConnections', `Too many connections: this router takes ${maxConnections}`).beforeGreeting,
      );
      return wire.end();
    }
    do this.lastSession = (this.lastSession % (2 ** 31 - 1)) + 1;
    while (this.sessions.has(this.lastSession));
    const id = this.lastSession;
    const session = new Session(this, id, socket);
    this.sessions.set(id, session);
    void session.serve().then(() => this.sessions.delete(id));
  }

  private receive({ topology, holds, lagSeconds }: RouterNews): void {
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

  private wakeWaiting(): void {
    for (const wake of this.waiting) wake();
  }

  private report(): void {
    const { revision, version } = this.atlas.topology;
    if (this.port === 0) return;
    this.feed.report({
      revision,
      drained: this.holds.drained,
      joins: this.meters.takeJoins(),
      status: {
        id: this.id,
        address: `${hostname()}:${this.port}`,
        embedded: this.feed.embedded,
        version,
        connections: this.sessions.size,
        held: [...this.sessions.values()].filter(({ client }) => client?.held).length,
        queries: this.meters.rates,
        startedAt: this.startedAt,
      },
    });
  }
}
