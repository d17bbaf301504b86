import { spawn, type ChildProcess, type SpawnOptions } from 'node:child_process';
import type { Socket } from 'node:net';

/**
 * Runs a shell command when this process ends, however it ends: the kernel closes the pipe that the shell is reading,
 * even after kill -9. Returns a function that calls it off.
 */
export function afterExit(script: string, ...args: string[]): () => void {
  const watcher = spawn('sh', ['-c', `read _ || { ${script}; }`, 'sh', ...args], {
    detached: true,
    stdio: ['pipe', 'ignore', 'ignore'],
  });
  const pipe = watcher.stdin as Socket;
  watcher.unref();
  pipe.unref();
  pipe.on('error', () => {});
  return () => void pipe.end('\n');
}

export interface Child {
  process: ChildProcess;
  /** The exit code, or null after a signal. */
  ended: Promise<number | null>;
  running(): boolean;
  /** The end of what it has printed, on both streams. */
  output(): string;
  end(signal: NodeJS.Signals): Promise<number | null>;
}

const OUTPUT_KEPT = 1 << 20;

/** Starts a program that cannot outlive this process. */
export function startChild(command: string, args: string[], options: SpawnOptions = {}): Child {
  const child = spawn(command, args, { stdio: ['ignore', 'pipe', 'pipe'], ...options });
  const callOff = child.pid === undefined ? undefined : afterExit('kill -9 "$1"', String(child.pid));
  let output = '';
  let running = true;
  const collect = (text: string) => void (output = (output + text).slice(-OUTPUT_KEPT));
  for (const stream of [child.stdout, child.stderr]) stream?.setEncoding('utf8').on('data', collect);
  child.on('error', (error) => collect(error.message));
  child.once('exit', () => callOff?.());
  const ended = new Promise<number | null>((resolve) =>
    child.once('close', (code) => {
      running = false;
      resolve(code);
    }),
  );
  return {
    process: child,
    ended,
    running: () => running,
    output: () => output,
    end(signal) {
      child.kill(signal);
      return ended;
    },
  };
}

/** Runs a program to its end and returns what it printed. */
export async function runProgram(command: string, args: string[], options?: SpawnOptions): Promise<string> {
  const child = startChild(command, args, options);
  if ((await child.ended) !== 0) throw new Error(`${command} failed:\n${child.output().slice(-4000)}`);
  return child.output();
}
