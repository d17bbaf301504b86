import { spawn } from 'node:child_process';
import type { Socket } from 'node:net';
import { createBirpc } from 'birpc';
import type { ProcessCalls, RouterCalls, WorkerCalls, WorkerSettings } from './calls.ts';

/** Longer than a worker gives open transactions when it closes. */
const answerMs = 10_000;

export interface WorkerProcess {
  calls: WorkerCalls;
  accept(id: number, socket: Socket): void;
  /** Says how it ended. */
  ended: Promise<string>;
  kill(): void;
}

/**
 * Runs a worker as a child process. Its program goes in as text, so it is of the router's version even when an upgrade
 * has replaced the files. Passwords and keys travel on the private channel alone.
 */
export function startWorkerProcess(source: string, settings: WorkerSettings, router: RouterCalls): WorkerProcess {
  const child = spawn(process.execPath, [...process.execArgv, '--input-type=module'], {
    stdio: ['pipe', 'ignore', 'inherit', 'ipc'],
    serialization: 'advanced',
  });
  const ended = new Promise<string>((resolve) => {
    child.on('error', ({ message }) => resolve(message));
    child.on('exit', (code, signal) => resolve(signal ?? `exit code ${code}`));
  });
  // Whatever cannot be sent is lost with the process, and `ended` tells of that.
  const ignore = () => {};
  child.stdin?.on('error', ignore).end(source);
  const calls = createBirpc<ProcessCalls, RouterCalls>(router, {
    eventNames: ['start', 'accept', 'receive', 'seal'],
    timeout: answerMs,
    post: (message) => child.connected && child.send(message, ignore),
    on: (receive) => child.on('message', receive),
    off: (receive) => child.off('message', receive),
  });
  void ended.then(() => calls.$close());
  void calls.start(settings);
  return {
    calls,
    ended,
    accept(id, socket) {
      // Left to close its own copy, Node would wait for the child's receipt, and forever if the child died first.
      child.send(id, socket, { keepOpen: true }, () => socket.destroy());
      void calls.accept(id);
    },
    kill: () => child.kill('SIGKILL'),
  };
}
