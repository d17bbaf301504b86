import cookie from '@fastify/cookie';
import helmet from '@fastify/helmet';
import rateLimit from '@fastify/rate-limit';
import { Problem } from '@railswitch/contract';
import Fastify, { type FastifyBaseLogger, type FastifyInstance, LogController } from 'fastify';
import { registerApi } from './api/index.ts';
import { registerDocs } from './docs/index.ts';
import { registerSockets } from './events/index.ts';
import {
  acceptJson,
  actorOf,
  answerErrors,
  bodyLimit,
  Gate,
  IncomingMessage,
  sendProblem,
  serveDashboard,
} from './http/index.ts';
import { registerMetrics } from './metrics.ts';
import type { Services } from './services.ts';

export interface AppOptions {
  /** Empty, or like `/railswitch`. */
  basePath: string;
  /** PEM text. */
  tls?: { cert: string; key: string } | undefined;
  /** Whose X-Forwarded headers to believe: addresses and ranges with commas between, or true for the nearest peer. */
  trustProxy?: boolean | string | undefined;
  /** The built dashboard. */
  webDir?: string | undefined;
}

const contentSecurityPolicy = {
  useDefaults: false,
  directives: {
    defaultSrc: ["'self'"],
    // The dashboard's component library and SQL editor write their styles inline.
    styleSrc: ["'self'", "'unsafe-inline'"],
    imgSrc: ["'self'", 'data:'],
    objectSrc: ["'none'"],
    baseUri: ["'self'"],
    formAction: ["'self'"],
    frameAncestors: ["'none'"],
  },
};

/** A proxy may strip the base path or pass it on. */
function withoutBasePath(url: string, basePath: string): string {
  const rest = url.slice(basePath.length);
  return url.startsWith(basePath) && /^($|[/?])/.test(rest) ? rest.replace(/^\/?/, '/') : url;
}

export async function buildApp(
  services: Services,
  { basePath, tls, trustProxy = false, webDir }: AppOptions,
): Promise<FastifyInstance> {
  const loggerInstance: FastifyBaseLogger = services.log;
  const app: FastifyInstance = Fastify({
    ...(tls ? { https: { ...tls, IncomingMessage } } : { http: { IncomingMessage } }),
    loggerInstance,
    logController: new LogController({ disableRequestLogging: true }),
    // Only the nearest hop: the rest of X-Forwarded-For is whatever the client wrote.
    trustProxy: trustProxy === true ? (_, hop) => hop === 0 : trustProxy,
    rewriteUrl: ({ url = '/' }) => withoutBasePath(url, basePath),
    bodyLimit,
    // This bounds the arrival of a request. Nothing bounds its answer: a revert may take hours.
    requestTimeout: 60_000,
    routerOptions: { ignoreTrailingSlash: true, maxParamLength: 1024 },
    frameworkErrors: (_, __, reply) =>
      void sendProblem(reply, new Problem('bad-request', 'The URL is malformed. Percent-encode the names in it.')),
  });

  app.addHook('onResponse', async ({ method, routeOptions, ip, identity, log }, { statusCode, elapsedTime }) => {
    const level = method === 'GET' && statusCode < 400 ? 'debug' : 'info';
    log[level](
      {
        method,
        route: routeOptions.url,
        status: statusCode,
        durationMs: Math.round(elapsedTime),
        ip,
        actor: identity ? actorOf(identity) : undefined,
      },
      'request',
    );
  });
  await app.register(helmet, {
    contentSecurityPolicy,
    frameguard: { action: 'deny' },
    hsts: { includeSubDomains: false },
  });
  await app.register(cookie);
  await app.register(rateLimit, { global: false });
  acceptJson(app);
  answerErrors(app);

  const gate = new Gate(app, services, basePath);
  const sockets = await registerSockets(app, services, gate);
  await registerDocs(app, gate, basePath);
  registerApi(app, services, gate, () => sockets.recheck());
  registerMetrics(app, services.engine, gate);
  await serveDashboard(app, webDir, basePath);

  app.get('/healthz', async () => {
    await services.engine.store.db
      .selectFrom('settings')
      .select('name')
      .limit(1)
      .execute()
      .catch((cause: unknown) => {
        throw new Problem('unavailable', 'The store does not answer. See the log of this node.', { cause });
      });
    return { status: 'ok' };
  });
  return app;
}
