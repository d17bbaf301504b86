import { existsSync } from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { LogEntry } from '@railswitch/contract';
import { afterExit, findPrograms, startChild, startMysql, type Child, type MysqlServer } from '@railswitch/sandbox';
import { startService, type Service } from '../../support/service.ts';
import { OURS, timeMs, usageOf, type Figure } from './figures.ts';

/** One file under rows/ exports one of these. */
export interface Row {
  title: string;
  goal: string;
  run(lab: Lab): Promise<void>;
}

export interface Tool {
  name: string;
  /** A peer takes part only where this is on the PATH. */
  program?: string;
}

/** What one run of a row measures with. All that it starts is stopped by `close`. */
export class Lab {
  readonly #cleanUps: (() => unknown)[] = [];
  readonly #servers: MysqlServer[] = [];

  constructor(private readonly settings: { scale: number; peers?: string[]; figures: Figure[] }) {}

  /** A full-size count or duration, at the scale that was asked for. */
  scaled(full: number, least = 1): number {
    return Math.max(least, Math.round(full * this.settings.scale));
  }

  /** With MySQL's default durability, on disk. Its memory is locked, or the first tool would pay for faulting it in. */
  async mysql({ flags = [], replicaOf }: { flags?: string[]; replicaOf?: MysqlServer } = {}): Promise<MysqlServer> {
    const sizes = [
      '--innodb-buffer-pool-size=3G',
      `--innodb-redo-log-capacity=${Math.min(2048, this.scaled(2048, 32))}M`,
    ];
    // A frozen tool must find its connections still open.
    const server = await startMysql({
      durable: true,
      replicaOf,
      flags: [...sizes, '--net-write-timeout=3600', '--memlock', ...flags],
    });
    this.onClose(() => server.stop());
    this.#servers.push(server);
    return server;
  }

  async service(servers: Record<string, string | MysqlServer>): Promise<Service> {
    const service = await startService({ servers, env: { RAILSWITCH_PAUSE_DIR: undefined } });
    this.onClose(() => service.stop());
    return service;
  }

  start(program: string, args: string[]): Child {
    const child = startChild(program, args);
    this.onClose(() => child.end('SIGKILL'));
    return child;
  }

  async folder(): Promise<string> {
    const folder = await mkdtemp(join(tmpdir(), 'railswitch-bench-'));
    afterExit('rm -rf "$1"', folder);
    this.onClose(() => rm(folder, { recursive: true, force: true }));
    return folder;
  }

  /** Those of the tools that are installed and were asked for. */
  tools<T extends Tool>(...tools: T[]): T[] {
    return tools.filter(({ name, program }) => {
      if (name === OURS) return true;
      if (this.settings.peers?.every((peer) => !name.toLowerCase().includes(peer))) return false;
      if (!program || findPrograms(program).length > 0) return true;
      console.error(`  ${program} is not on the PATH, and is left out`);
      return false;
    });
  }

  record(what: string, value: number, unit: string, tool = OURS): void {
    this.settings.figures.push({ what, tool, value, unit });
    console.error(`  ${what}, ${tool}: ${value.toFixed(2)} ${unit}`);
  }

  /** Records how long `work` takes, and the CPU time of all MySQL servers. A peer that fails is recorded as not finishing. */
  async time(what: string, tool: string, work: () => Promise<unknown>): Promise<number> {
    const running = this.#servers.filter(({ pid }) => existsSync(`/proc/${pid}`));
    const mysqlCpu = () => running.reduce((sum, { pid }) => sum + usageOf(pid!).cpuSeconds, 0);
    const before = mysqlCpu();
    const ms = await timeMs(work).catch((error: Error) => {
      if (tool === OURS) throw error;
      console.error(`  ${tool} failed: ${error.message.slice(-600)}`);
      return Infinity;
    });
    this.record(what, ms / 1000, 's', tool);
    this.record(`${what}: MySQL's CPU`, mysqlCpu() - before, 's', tool);
    return ms / 1000;
  }

  /** Also records the service's CPU time and peak memory, and the longer steps of its newest workflow. */
  async timeService(what: string, service: Service, work: () => Promise<unknown>) {
    const [begunAt, before] = [Date.now(), usageOf(service.pid())];
    const seconds = await this.time(what, OURS, work);
    const after = usageOf(service.pid());
    const cpuSeconds = after.cpuSeconds - before.cpuSeconds;
    this.record(`${what}: our CPU`, cpuSeconds, 's');
    this.record(`${what}: our peak memory`, after.peakMb, 'MB');
    const [{ name }] = (await service.call('GET', '/workflows')).items;
    const log: LogEntry[] = await service.call('GET', `/workflows/${name}/log`);
    for (const { at, message, durationMs } of log) {
      const stepSeconds = (durationMs ?? 0) / 1000;
      if (Date.parse(at) >= begunAt && stepSeconds > seconds / 20) this.record(`${what}: ${message}`, stepSeconds, 's');
    }
    return { seconds, cpuSeconds };
  }

  onClose(cleanUp: () => unknown): void {
    this.#cleanUps.unshift(cleanUp);
  }

  async close(): Promise<void> {
    for (const cleanUp of this.#cleanUps) await cleanUp();
  }
}

/** Waits for a program to succeed, and returns what it printed. */
export async function succeeded(child: Child): Promise<string> {
  if ((await child.ended) !== 0) throw new Error(child.output().slice(-2000));
  return child.output();
}
