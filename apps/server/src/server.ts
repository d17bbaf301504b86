import type { AddressInfo } from 'node:net';
import { isIPv6 } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { Problem } from '@railswitch/contract';
import { Access, Engine } from '@railswitch/engine';
import type { RouterOptions } from '@railswitch/router';
import type { DestinationStream } from 'pino';
import { type AppOptions, buildApp } from './app.ts';
import { createLog, logWorkflowEntry } from './log.ts';
import { startEmbeddedRouter } from './router-embedded.ts';
import { Webhooks } from './webhooks/index.ts';

export interface ServerOptions extends Partial<AppOptions> {
  host: string;
  /** 0 picks a free one. */
  port: number;
  dataDir: string;
  storeUrl?: string | undefined;
  routerPort?: number | undefined;
  routerWorkers?: RouterOptions['workers'];
  adminToken?: string | undefined;
  logLevel?: string | undefined;
  /** Standard output by default. */
  logTo?: DestinationStream | undefined;
}

export interface RunningServer {
  /** The dashboard's address, with the base path and no trailing slash. */
  url: string;
  routerPort: number | undefined;
  /** A link that signs in once, given while there is no admin. It is for the terminal, not for the log. */
  signInUrl: string | undefined;
  close(): Promise<void>;
}

/** How long requests in flight get to end by themselves before the engine is told to stop. */
const drainMs = 5000;

function cleanBasePath(text = ''): string {
  const segments = text.trim().split('/').filter(Boolean);
  if (segments.some((segment) => !/^[\w~-][\w.~-]*$/.test(segment)) || segments[0] === 'api') {
    throw new Problem(
      'bad-request',
      'A base path is like /railswitch: letters, digits and dashes, and not under /api.',
    );
  }
  return segments.map((segment) => `/${segment}`).join('');
}

function explainListenError(cause: unknown, address: string): never {
  if (!(cause instanceof Error && 'syscall' in cause)) throw cause;
  throw new Problem('in-use', `Cannot listen on ${address}: ${cause.message}. Choose another --host or --port.`, {
    cause,
  });
}

export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const { host, port, dataDir, storeUrl, tls, webDir, trustProxy } = options;
  const basePath = cleanBasePath(options.basePath);
  const log = createLog(options.logLevel ?? 'info', options.logTo);
  const engine = await Engine.open({
    dataDir,
    storeUrl,
    onError: (err) => log.error({ err }, 'the engine met an error'),
  });
  engine.subscribe((event) => logWorkflowEntry(log, event));

  const access = new Access(engine.store, options.adminToken);
  const webhooks = new Webhooks(engine, log);
  let app: Awaited<ReturnType<typeof buildApp>> | undefined;
  let router: Awaited<ReturnType<typeof startEmbeddedRouter>> | undefined;
  let closed: Promise<void> | undefined;

  async function shutDown(): Promise<void> {
    const drained = app?.close();
    await Promise.race([drained, sleep(drainMs, undefined, { ref: false })]);
    await Promise.all([webhooks.close(), router?.close()]);
    await engine.close();
    app?.server.closeAllConnections();
    await drained;
  }

  try {
    app = await buildApp({ engine, access, webhooks, log }, { basePath, tls, webDir, trustProxy });
    if (options.routerPort !== undefined) {
      router = await startEmbeddedRouter(engine, {
        host,
        port: options.routerPort,
        workers: options.routerWorkers,
        tls,
        log: (message) => log.info({ part: 'router' }, '%s', message),
      });
    }
    const token = await access.firstSignInToken();
    await app.listen({ host, port }).catch((error: unknown) => explainListenError(error, `${host}:${port}`));
    webhooks.start();

    const shownHost = host === '0.0.0.0' || host === '::' ? 'localhost' : isIPv6(host) ? `[${host}]` : host;
    const url = `${tls ? 'https' : 'http'}://${shownHost}:${(app.server.address() as AddressInfo).port}${basePath}`;
    return {
      url,
      routerPort: router?.port,
      signInUrl: token && `${url}/#token=${token}`,
      close: () => (closed ??= shutDown()),
    };
  } catch (error) {
    await shutDown();
    throw error;
  }
}
