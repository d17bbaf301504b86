import { rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Options } from '@railswitch/contract';
import { ACCOUNTS, until, type Child, type MysqlServer } from '@railswitch/sandbox';
import { shard } from '../../support/service.ts';
import { OURS } from '../lab/figures.ts';
import { succeeded, type Lab, type Tool } from '../lab/lab.ts';
import { reach, startChange } from './railswitch.ts';

export interface Change {
  /** Where the tool connects: the server, or a proxy before it. */
  port: number;
  server: MysqlServer;
  database: string;
  table: string;
  alter: string;
}

/** A tool that is ready to change one table. */
export interface Changer {
  /** Makes the whole change. */
  run(): Promise<unknown>;
  /** Copies the table and stands still short of the cut-over. The function it gives catches up and cuts over. */
  copyAndHold(): Promise<() => Promise<unknown>>;
  /** Times some of the above, with whatever else can be measured of this tool. */
  time(what: string, work: () => Promise<unknown>): Promise<unknown>;
  close(): Promise<unknown>;
}

export interface ChangeTool extends Tool {
  prepare(lab: Lab, change: Change): Promise<Changer>;
}

const { user, password } = ACCOUNTS.root;

export const railswitch = (options: Partial<Options> = {}): ChangeTool => ({
  name: OURS,
  async prepare(lab, { port, server, database, table, alter }) {
    const service = await lab.service({ a: Object.assign(new URL(server.url), { port }).href });
    await service.keyspace(database, [shard('a', database)]);
    const start = (more = {}) =>
      startChange(service, database, { ...options, ...more }, `ALTER TABLE ${table} ${alter}`);
    return {
      run: async () => reach(service, await start(), 'completed'),
      async copyAndHold() {
        const name = await start({ postponeCutOver: true });
        await reach(service, name, 'ready');
        await service.act(name, 'pause');
        return async () => {
          await service.setOptions(name, { postponeCutOver: false });
          await service.act(name, 'resume');
          await reach(service, name, 'completed');
        };
      },
      time: (what, work) => lab.timeService(what, service, work),
      close: () => service.stop(),
    };
  },
});

interface Peer extends Required<Tool> {
  args: (change: Change, folder: string) => string[];
  postpone?: {
    args(folder: string): Promise<string[]>;
    waiting: RegExp;
    release(change: Change, folder: string): Promise<unknown>;
  };
}

function peer({ name, program, args, postpone }: Peer): ChangeTool {
  return {
    name,
    program,
    async prepare(lab, change) {
      const folder = await lab.folder();
      let child: Child | undefined;
      const start = (more: string[] = []) => (child = lab.start(program, [...args(change, folder), ...more]));
      return {
        run: () => succeeded(start()),
        async copyAndHold() {
          const held = start(await postpone!.args(folder));
          await until(`${name} to copy`, () => postpone!.waiting.test(held.output()) || !held.running(), 3600);
          held.process.kill('SIGSTOP');
          return async () => {
            await postpone!.release(change, folder);
            held.process.kill('SIGCONT');
            await succeeded(held);
          };
        },
        time: (what, work) => lab.time(what, name, work),
        close: async () => child?.end('SIGKILL'),
      };
    },
  };
}

export const ptOsc = peer({
  name: 'pt-osc*',
  program: 'pt-online-schema-change',
  args: ({ port, database, table, alter }) => [
    '--no-version-check',
    '--recursion-method=none',
    '--execute',
    `--alter=${alter}`,
    `h=127.0.0.1,P=${port},u=${user},p=${password},D=${database},t=${table}`,
  ],
});

export const spirit = peer({
  name: 'Spirit',
  program: 'spirit',
  args: ({ port, database, table, alter }) => [
    'migrate',
    `--host=127.0.0.1:${port}`,
    `--username=${user}`,
    `--password=${password}`,
    `--database=${database}`,
    `--statement=ALTER TABLE ${table} ${alter}`,
  ],
  postpone: {
    args: async () => ['--defer-cutover'],
    waiting: /cutover deferred/,
    release: ({ server, database }) => server.sql(`DROP TABLE ${database}._spirit_sentinel`),
  },
});

/** Its default batches are far smaller than it can manage, so it gets larger ones. */
export const ghOst = peer({
  name: 'gh-ost*',
  program: 'gh-ost',
  args: ({ port, database, table, alter }, folder) => [
    ...Object.entries({ host: '127.0.0.1', port, user, password, database, table, alter }).map(
      (flag) => `--${flag.join('=')}`,
    ),
    `--serve-socket-file=${join(folder, 'socket')}`,
    '--chunk-size=20000',
    '--dml-batch-size=1000',
    '--allow-on-master',
    '--assume-rbr',
    '--initially-drop-old-table',
    '--verbose',
    '--execute',
  ],
  postpone: {
    async args(folder) {
      await writeFile(join(folder, 'postpone'), '');
      return [`--postpone-cut-over-flag-file=${join(folder, 'postpone')}`];
    },
    waiting: /Row copy complete/,
    release: (_, folder) => rm(join(folder, 'postpone')),
  },
});

export const everyChanger = () => [railswitch(), ptOsc, spirit, ghOst];
