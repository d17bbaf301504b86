import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type Socket } from 'node:net';
import { hostname } from 'node:os';
import { Problem, type RouterNews, type RouterReport } from '@railswitch/contract';
import { type Credentials, credentials } from './certificate.ts';
import { SqlError, Wire } from './protocol/index.ts';
import { combine, LatestNews, Pool } from './workers/index.ts';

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
  /** To use more than one core: the most workers, and `workers/main.ts` bundled as one script. */
  workers?: { count: number; source: string } | undefined;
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

/** Listens for MySQL clients, shares them out among its workers, and speaks for all of those on the feed. */
export class Router {
  port = 0;
  private readonly id = randomUUID();
  private readonly startedAt = new Date().toISOString();
  private readonly server = createServer({ pauseOnConnect: true }, (socket) => this.accept(socket));
  private readonly news = new LatestNews();
  private readonly pool: Pool;
  private ticker: NodeJS.Timeout | undefined;
  private progress = '';
  private reporting = false;

  private constructor(
    private readonly options: RouterOptions,
    private readonly feed: Feed,
    tls: Credentials,
  ) {
    const { requireTls = false, maxPacketBytes = 64 * 2 ** 20, maxReplicaLagSeconds = 10, workers } = options;
    const settings = {
      credentials: tls,
      requireTls,
      maxPacketBytes,
      maxReplicaLagSeconds,
      workers: workers?.count ?? 1,
    };
    this.pool = new Pool(settings, workers?.source ?? '', this.news, {
      log: (message) => options.log(message),
      suspectRules: () => feed.suspect?.(),
      onStanding: () => this.report('if further'),
    });
  }

  /** Resolves once it has rules and listens. */
  static async start(options: RouterOptions, feed: Feed): Promise<Router> {
    const router = new Router(options, feed, await credentials(options.tls));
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
    await this.pool.close();
    clearInterval(this.ticker);
    this.reporting = false;
    await this.feed.close();
  }

  private async listen(): Promise<void> {
    const { host = '127.0.0.1', port = 7306 } = this.options;
    await once(this.server.listen({ host, port, backlog: 4096 }), 'listening').catch((error: Error) => {
      throw new Problem(
        'unavailable',
        `The router cannot listen on ${host}:${port} (${error.message}). Give it another port.`,
      );
    });
    this.server.on('error', (error) => this.options.log(`The router could not take a connection: ${error.message}`));
    const address = this.server.address();
    this.port = typeof address === 'object' && address ? address.port : port;
    this.ticker = setInterval(() => void this.pool.tick().then(() => this.report('always')), 1000).unref();
    this.reporting = true;
    this.report('always');
  }

  private accept(socket: Socket): void {
    const { maxConnections = 10_000 } = this.options;
    if (this.pool.clientCount < maxConnections) return this.pool.accept(socket);
    const wire = new Wire(socket, 0);
    wire.send(
      SqlError.of('tooManyConnections', `Too many connections: this router takes ${maxConnections}`).beforeGreeting,
    );
    wire.end();
  }

  private receive(news: RouterNews): void {
    const current = this.news.note(news);
    for (const worker of this.pool.workers) worker.receive(current);
  }

  /** A switch waits for the revision and the drained holds, so these do not wait for the next tick. */
  private report(when: 'always' | 'if further'): void {
    if (!this.reporting) return;
    const { revision, drained, ...status } = combine(this.pool.standings);
    const progress = JSON.stringify([revision, drained]);
    if (when === 'if further' && progress === this.progress) return;
    this.progress = progress;
    this.feed.report({
      revision,
      drained,
      joins: this.pool.joins.take(),
      status: {
        ...status,
        id: this.id,
        address: `${hostname()}:${this.port}`,
        embedded: this.feed.embedded,
        connections: this.pool.clientCount,
        startedAt: this.startedAt,
      },
    });
  }
}
