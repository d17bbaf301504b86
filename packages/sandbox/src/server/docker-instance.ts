import { LOOPBACK } from '../ports.ts';
import { afterExit, runProgram, startChild, type Child } from '../process.ts';
import { accountsScript } from './accounts.ts';
import type { Instance, InstanceSettings } from './instance.ts';

/** A container of the compose file's `sandbox` service, which runs ACCOUNTS_SQL when it initialises. */
export function dockerInstance(composeFile: string, version: string, settings: InstanceSettings): Instance {
  const name = `railswitch-mysql-${settings.port}`;
  const callOff = afterExit('docker rm --force --volumes "$1"', name);
  const env = { ...process.env, MYSQL_VERSION: version, ACCOUNTS_SQL: accountsScript(version) };
  let waiter: Child | undefined;
  return {
    address: { host: name, port: 3306 },
    pid: () => undefined,
    async start() {
      const run = ['run', '--detach', '--name', name, '--publish', `${LOOPBACK}:${settings.port}:3306`, 'sandbox'];
      const args = waiter ? ['start', name] : ['compose', '-f', composeFile, ...run, ...settings.flags];
      await runProgram('docker', args, { env });
      waiter = startChild('docker', ['logs', '--follow', name]);
    },
    failure: () => (waiter?.running() ? undefined : waiter?.output()),
    async end(signal) {
      if (waiter?.running()) await runProgram('docker', ['kill', '--signal', signal, name]);
      await waiter?.ended;
    },
    async remove() {
      await runProgram('docker', ['rm', '--force', '--volumes', name]);
      callOff();
    },
  };
}
