import swagger from '@fastify/swagger';
import {
  ActionReply,
  apiPrefix,
  Check,
  Keyspace,
  Options,
  Plan,
  ProblemBody,
  type Route,
  Routing,
  Server,
  Shard,
  Verification,
  Workflow,
  WorkflowRequest,
} from '@railswitch/contract';
import type { FastifyInstance, FastifySchema } from 'fastify';
import { createJsonSchemaTransform, createJsonSchemaTransformObject } from 'fastify-type-provider-zod';
import { z } from 'zod';

const named = {
  ActionReply,
  Check,
  Keyspace,
  Options,
  Plan,
  Problem: ProblemBody,
  Routing,
  Server,
  Shard,
  Verification,
  Workflow,
  WorkflowRequest,
};

const IdempotencyHeader = z.looseObject({
  'idempotency-key': z
    .string()
    .max(255)
    .optional()
    .describe('A request repeated with the same key within a day gets the first reply'),
});

const groups: Record<string, string> = { plans: 'workflows', probes: 'servers', router: 'routers' };

export function groupOf({ path }: Route): string {
  const [, first = ''] = path.split('/');
  return groups[first] ?? first;
}

export const whoMayCall = ({ role }: Route): string =>
  role === 'public' ? 'Needs no token.' : `Needs the ${role} role.`;

/** One schema both checks a route's requests and describes them. */
export function routeSchema(operationId: string, route: Route): FastifySchema {
  const { summary, params, query, body, reply, status = 200 } = route;
  return {
    operationId,
    summary,
    description: whoMayCall(route),
    tags: [groupOf(route)],
    ...(route.role === 'public' && { security: [] }),
    ...(route.idempotent && { headers: IdempotencyHeader }),
    ...(params && { params }),
    ...(query && { querystring: query }),
    ...(body && { body }),
    response: {
      ...(reply ? { [status]: reply } : { 204: z.null().describe('Done') }),
      default: { description: 'An error', content: { 'application/problem+json': { schema: ProblemBody } } },
    },
  };
}

export async function registerOpenApi(app: FastifyInstance, basePath: string): Promise<void> {
  const schemaRegistry = z.registry<{ id?: string | undefined }>();
  for (const [id, schema] of Object.entries(named)) schemaRegistry.add(schema, { id });
  const transform = createJsonSchemaTransform({ schemaRegistry });

  await app.register(swagger, {
    openapi: {
      openapi: '3.1.0',
      info: { title: 'Railswitch', version: '1', description: 'Change live MySQL databases without downtime.' },
      servers: [{ url: basePath + apiPrefix }],
      components: { securitySchemes: { token: { type: 'http', scheme: 'bearer' } } },
      security: [{ token: [] }],
    },
    stripBasePath: false,
    transform: (route) =>
      route.schema?.operationId
        ? transform({ ...route, url: route.url.slice(apiPrefix.length) })
        : { url: route.url, schema: { hide: true } },
    transformObject: createJsonSchemaTransformObject({ schemaRegistry }),
  });
}
