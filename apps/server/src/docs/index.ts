import { apiPrefix } from '@railswitch/contract';
import type { FastifyInstance } from 'fastify';
import type { Gate } from '../http/index.ts';
import { registerOpenApi } from './openapi.ts';
import { renderReference } from './reference-page.ts';

export { routeSchema } from './openapi.ts';

/** Must come before the routes that it describes. */
export async function registerDocs(app: FastifyInstance, gate: Gate, basePath: string): Promise<void> {
  await registerOpenApi(app, basePath);
  const onRequest = gate.admit('viewer');
  let page: string | undefined;
  app.get(`${apiPrefix}/openapi.json`, { onRequest }, async () => app.swagger());
  app.get(`${apiPrefix}/docs`, { onRequest }, async (_, reply) =>
    reply.type('text/html; charset=utf-8').send((page ??= renderReference(basePath))),
  );
}
