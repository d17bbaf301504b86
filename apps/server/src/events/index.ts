import websocket from '@fastify/websocket';
import { apiPrefix, type Event, hasEnded, Problem, routerFeedPath, type UserRole } from '@railswitch/contract';
import type { Engine } from '@railswitch/engine';
import type { FastifyInstance } from 'fastify';
import type { WebSocket } from 'ws';
import type { Gate } from '../http/index.ts';
import { routerFeed } from '../router-feed.ts';
import type { Services } from '../services.ts';
import { Broadcast } from './broadcast.ts';
import { SocketWatch } from './socket-watch.ts';

const heartbeatMs = 4000;
/** Only routers have anything to say, and a peer that ignores our goodbye is not waited for. */
const socketOptions = { maxPayload: 256 * 1024, closeTimeout: 1000 };

async function currentState({ workflows, routing }: Engine): Promise<Event[]> {
  const running = (await workflows.list()).filter((workflow) => !hasEnded(workflow));
  return [
    ...running.map((workflow) => ({ type: 'workflow', workflow }) as const),
    { type: 'routing', routing: await routing.current() },
    { type: 'heartbeat' },
  ];
}

/** Serves the two websockets: events for clients, and the feed for routers. */
export async function registerSockets(
  app: FastifyInstance,
  { engine, access, log }: Services,
  gate: Gate,
): Promise<SocketWatch> {
  await app.register(websocket, {
    options: socketOptions,
    errorHandler(err, socket) {
      log.warn({ err }, 'a websocket failed');
      socket.terminate();
    },
  });
  const broadcast = new Broadcast();
  const watch = new SocketWatch(access, log);

  function serve(path: string, role: UserRole, accept: (socket: WebSocket) => void | Promise<void>): void {
    app.route({
      method: 'GET',
      url: apiPrefix + path,
      onRequest: gate.admit(role),
      async preHandler(request) {
        // The feed carries the router accounts' passwords, which no page has any use for.
        if (role === 'admin' && !('token' in gate.credentialOf(request)!))
          throw new Problem('forbidden', "This websocket is for routers, with an admin's token.");
      },
      handler: () =>
        Promise.reject(new Problem('bad-request', 'This is a websocket. Open it with a websocket client.')),
      wsHandler(socket, request) {
        watch.add(socket, gate.credentialOf(request)!, role);
        return accept(socket);
      },
    });
  }
  serve('/events', 'viewer', (socket) => broadcast.join(socket, () => currentState(engine)));
  serve(routerFeedPath, 'admin', routerFeed(engine));

  const unsubscribe = engine.subscribe((event) => broadcast.send(event));
  const heart = setInterval(() => {
    broadcast.send({ type: 'heartbeat' });
    watch.beat();
  }, heartbeatMs).unref();
  app.addHook('onClose', async () => {
    clearInterval(heart);
    unsubscribe();
  });
  return watch;
}
