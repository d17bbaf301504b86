import { ACCOUNTS, type Child, type Ledger, type Load } from '@railswitch/sandbox';
import { succeeded, type Lab } from './lab.ts';

interface SysbenchRun {
  script: string;
  port: number;
  database: string;
  rows: number;
  threads?: number;
  /** It runs until stopped when neither is given. */
  seconds?: number;
  events?: number;
  flags?: string[];
}

export function sysbench(
  lab: Lab,
  { script, port, database, rows, threads = 8, seconds = 0, events = 0, flags = [] }: SysbenchRun,
): Child {
  const { user, password } = ACCOUNTS.app;
  const target = [
    '--mysql-host=127.0.0.1',
    `--mysql-port=${port}`,
    `--mysql-user=${user}`,
    `--mysql-password=${password}`,
    `--mysql-db=${database}`,
  ];
  const length = [
    `--threads=${threads}`,
    `--time=${seconds}`,
    `--events=${events}`,
    '--report-interval=1',
    '--percentile=99',
  ];
  return lab.start('sysbench', [
    script,
    ...target,
    ...length,
    `--table-size=${rows}`,
    '--rand-type=uniform',
    ...flags,
    'run',
  ]);
}

/** The totals of a run that ends by itself. */
export async function totals(run: Child) {
  const output = await succeeded(run);
  const read = (pattern: RegExp) => Number(pattern.exec(output)?.[1]);
  return { perSecond: read(/transactions:.*\(([\d.]+) per sec/), worstMs: read(/max:\s*([\d.]+)/) };
}

/** Stops a run, and gives each of its seconds. */
export async function stopSysbench(run: Child): Promise<{ perSecond: number; p99Ms: number }[]> {
  if (!run.running()) throw new Error(`sysbench ended early:\n${run.output().slice(-2000)}`);
  await run.end('SIGKILL');
  const seconds = run.output().matchAll(/tps: ([\d.]+).*lat \(ms,99%\): ([\d.]+)/g);
  return [...seconds].map((second) => ({ perSecond: Number(second[1]), p99Ms: Number(second[2]) }));
}

/** About 1,000 single-row writes a second, each of them remembered. */
export const steadyWrites = (ledger: Ledger, ...sides: Parameters<Ledger['run']>): Promise<Load> =>
  ledger.runWith({ writers: 8, pauseMs: 6 }, ...sides);
