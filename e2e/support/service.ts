import { mkdir, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterExit, freePort, startChild, until, type Child } from '@railswitch/sandbox';
import { builtCommand } from './command.ts';
import { pausePoints } from './pause-points.ts';
import { restHelpers, TOKEN } from './rest.ts';

export { shard, TOKEN } from './rest.ts';

/** Nodes that share a store must share its key. */
const SECRET_KEY = 'e2e-secret-key-0123456789abcdef0123456789';

export interface ServiceOptions {
  /** Registered at once, by name. */
  servers?: Record<string, string | { url: string }>;
  env?: Record<string, string | undefined>;
  /** A MySQL URL, for `--store`. */
  store?: string;
  dataDir?: string;
  /** More flags for `serve`. */
  args?: string[];
}

export type Service = Awaited<ReturnType<typeof startService>>;

/** Runs `railswitch serve`, with its router, as a child that cannot outlive this process. */
export async function startService({ servers = {}, env, store, args = [], ...options }: ServiceOptions = {}) {
  const bin = await builtCommand();
  const home = await mkdtemp(join(tmpdir(), 'railswitch-service-'));
  const callOff = afterExit('sleep 1; rm -rf "$1"', home);
  const [port, routerPort] = [await freePort(), await freePort()];
  const origin = `http://127.0.0.1:${port}`;
  const dataDir = options.dataDir ?? join(home, 'data');
  const pauseDir = join(home, 'pause');
  await mkdir(pauseDir);

  const flags = ['--port', `${port}`, '--router-port', `${routerPort}`, '--data-dir', dataDir, ...args];
  if (store) flags.push('--store', store);
  const settings = {
    RAILSWITCH_ADMIN_TOKEN: TOKEN,
    RAILSWITCH_PAUSE_DIR: pauseDir,
    ...(store && { RAILSWITCH_SECRET_KEY: SECRET_KEY }),
  };
  const children: Child[] = [];
  const child = () => children.at(-1)!;

  async function start(): Promise<void> {
    children.push(
      startChild(process.execPath, [bin, 'serve', ...flags], {
        env: { ...process.env, ...settings, ...env },
      }),
    );
    await until('railswitch serve to answer', async () => {
      if (!child().running()) throw new Error(`railswitch serve ended:\n${child().output()}`);
      return (await fetch(`${origin}/healthz`).catch(() => undefined))?.ok;
    });
  }

  const kill = () => child().end('SIGKILL');
  const rest = restHelpers(origin);
  await start();
  for (const [name, at] of Object.entries(servers)) await rest.addServer(name, at);

  return {
    ...rest,
    ...pausePoints(pauseDir),
    origin,
    port,
    routerPort,
    dataDir,
    token: TOKEN,
    pid: () => child().process.pid!,
    /** What it has printed, over all its lives. */
    output: () => children.map((each) => each.output()).join(''),
    /** Starts it again after `kill` or `terminate`. */
    start,
    kill,
    /** SIGTERM; resolves to the exit code. */
    terminate: () => child().end('SIGTERM'),
    /** kill -9 and a restart. Held points stay held, unless `whileDown` releases them. */
    async crash(whileDown?: () => unknown): Promise<void> {
      await kill();
      await whileDown?.();
      await start();
    },
    freeze: () => void child().process.kill('SIGSTOP'),
    thaw: () => void child().process.kill('SIGCONT'),
    async stop(): Promise<void> {
      await kill();
      await rm(home, { recursive: true, force: true });
      callOff();
    },
  };
}
