import { apiPrefix, type Route, type RouteName, routes } from '@railswitch/contract';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { routeSchema } from '../docs/index.ts';
import { bodyLimit, type Gate, keepWaiting } from '../http/index.ts';
import type { Services } from '../services.ts';
import { accessHandlers } from './access-handlers.ts';
import { audited } from './audited.ts';
import type { Handlers } from './handler.ts';
import { once } from './idempotency.ts';
import { registryHandlers } from './registry-handlers.ts';
import { sessionHandlers } from './session-handlers.ts';
import { workflowHandlers } from './workflow-handlers.ts';

type AnyHandler = (request: FastifyRequest, reply: FastifyReply) => Promise<unknown>;

const publicBodyLimit = 8192;

/** Serves every route of the contract. `accessChanged` is called when someone may have lost a right. */
export function registerApi(app: FastifyInstance, services: Services, gate: Gate, accessChanged: () => void): void {
  const { engine, access } = services;
  const handlers: Handlers<RouteName> = {
    ...workflowHandlers(engine),
    ...registryHandlers(engine),
    ...accessHandlers(services, accessChanged),
    ...sessionHandlers(app, access, gate, accessChanged),
  };

  for (const [name, route] of Object.entries<Route>(routes)) {
    const handle = handlers[name as RouteName] as AnyHandler;
    const changes = route.method !== 'GET' && !route.readOnly && route.role !== 'public';
    const admit = gate.admit(route.role);
    app.route({
      method: route.method,
      url: apiPrefix + route.path,
      schema: routeSchema(name, route),
      bodyLimit: route.role === 'public' ? publicBodyLimit : bodyLimit,
      // Replies are typed where they are made. Checking them again could only turn a finished action into an error.
      serializerCompiler: () => JSON.stringify,
      onRequest: (request, reply) =>
        admit(request, reply).catch((refusal: unknown) => {
          const refuse = () => Promise.reject(refusal);
          return changes && request.identity ? audited(access.audit, name, request, refuse) : refuse();
        }),
      async handler(request, reply) {
        keepWaiting(reply);
        const run = () =>
          changes ? audited(access.audit, name, request, () => handle(request, reply)) : handle(request, reply);
        const result = await (route.idempotent ? once(engine.store, reply, run) : run());
        return reply.code(route.reply ? (route.status ?? 200) : 204).send(result);
      },
    });
  }
}
