// The program of a worker's process. The build bundles it apart, so that it starts quickly and stays small.
import { Socket } from 'node:net';
import { createBirpc } from 'birpc';
import type { ProcessCalls, RouterCalls } from './calls.ts';
import { Worker } from './worker.ts';

process.title = 'railswitch router worker';
// A service manager may signal every process at once, and it is for the router to say when clients must go.
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => {});
// However the router ends, even by SIGKILL, the channel closes.
process.on('disconnect', () => process.exit());

const sockets = new Map<unknown, Socket>();
let worker: Worker;

const router = createBirpc<RouterCalls, ProcessCalls>(
  {
    start(settings) {
      worker = new Worker(settings, router);
    },
    accept(id) {
      const socket = sockets.get(id);
      sockets.delete(id);
      // A process that has no file descriptors left gets no socket.
      if (socket && !socket.destroyed) worker.accept(id, socket);
      else void router.left(id);
    },
    receive: (news) => worker.receive(news),
    seal: (hold) => worker.seal(hold),
    tick: () => worker.tick(),
    interrupt: (kill) => worker.interrupt(kill),
    idleMs: (server) => worker.idleMs(server),
    spare: (server) => worker.spare(server),
    close: () => worker.close(),
  },
  {
    eventNames: ['report', 'left', 'log', 'suspectRules'],
    timeout: -1,
    post: (message) => process.send?.(message, () => {}),
    on: (receive) =>
      process.on('message', (message, socket) => {
        if (socket instanceof Socket)
          sockets.set(
            message,
            socket.on('error', () => {}),
          );
        else receive(message);
      }),
  },
);
