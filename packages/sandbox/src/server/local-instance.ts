import { cp, mkdtemp, rm, statfs, writeFile } from 'node:fs/promises';
import { tmpdir, userInfo } from 'node:os';
import { join } from 'node:path';
import { cachedFolder } from '../install/cache.ts';
import { LOOPBACK } from '../ports.ts';
import { afterExit, runProgram, startChild, type Child } from '../process.ts';
import { accountsScript } from './accounts.ts';
import { SMALL_REDO_LOG } from './flags.ts';
import type { Instance, InstanceSettings } from './instance.ts';

const MEMORY_DISK = '/dev/shm';
const ROOM_NEEDED = 4 * 2 ** 30;

/** Settings that are fixed when a datadir is initialised. */
const INITIAL_FLAG = /^--(lower.case.table.names|innodb.page.size)=/;

export async function localInstance(bin: string, version: string, settings: InstanceSettings): Promise<Instance> {
  const mysqld = join(bin, 'mysqld');
  const base = (datadir: string) => ['--no-defaults', `--user=${userInfo().username}`, `--datadir=${datadir}`];
  const initial = settings.flags.filter((flag) => INITIAL_FLAG.test(flag));
  const template = await cachedFolder(`datadir-${version}${initial.join('')}`, async (datadir) => {
    await runProgram(mysqld, [...base(datadir), '--initialize-insecure', SMALL_REDO_LOG, ...initial]);
    // Without this file each copy makes up its own server UUID.
    await rm(join(datadir, 'auto.cnf'));
  });

  const home = await mkdtemp(join(settings.durable ? tmpdir() : await fastDisk(), 'railswitch-mysql-'));
  const callOff = afterExit('sleep 1; rm -rf "$1"', home);
  await cp(template, join(home, 'data'), { recursive: true });
  await writeFile(join(home, 'accounts.sql'), accountsScript(version));

  let child: Child | undefined;
  return {
    address: { host: LOOPBACK, port: settings.port },
    pid: () => child?.process.pid,
    async start() {
      const args = [
        ...base(join(home, 'data')),
        `--port=${settings.port}`,
        `--bind-address=${LOOPBACK}`,
        `--socket=${join(home, 'socket')}`,
        ...(child ? [] : [`--init-file=${join(home, 'accounts.sql')}`]),
        ...settings.flags,
      ];
      // In a process group of its own, so that Ctrl-C lets its owner stop things in order.
      child = startChild(mysqld, args, { detached: true });
    },
    failure: () => (child?.running() ? undefined : child?.output()),
    end: async (signal) => child?.end(signal),
    async remove() {
      await rm(home, { recursive: true, force: true });
      callOff();
    },
  };
}

async function fastDisk(): Promise<string> {
  const disk = await statfs(MEMORY_DISK).catch(() => undefined);
  return disk && disk.bavail * disk.bsize > ROOM_NEEDED ? MEMORY_DISK : tmpdir();
}
