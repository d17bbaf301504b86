import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { ACCOUNTS, connect, freePort, until } from '@railswitch/sandbox';
import { workersOf } from '../../router/worker-processes.ts';
import { builtCommand } from '../../support/command.ts';
import { type Service, shard } from '../../support/service.ts';
import { OURS, usageOf } from '../lab/figures.ts';
import type { Lab, Row } from '../lab/lab.ts';
import { sysbench, totals } from '../lab/load.ts';
import { createTable, TABLE } from '../lab/tables.ts';

const THREADS = 8;
/** The contenders take turns, so that a slow spell of the machine falls on all of them. */
const ROUNDS = 9;

const haproxyConfig = (port: number, target: number) => `listen mysql
  mode tcp
  bind 127.0.0.1:${port}
  timeout connect 10s
  timeout client 1h
  timeout server 1h
  server mysql 127.0.0.1:${target}
`;

async function startHaproxy(lab: Lab, program: string, target: number): Promise<number> {
  const [port, config] = [await freePort(), join(await lab.folder(), 'haproxy.cfg')];
  await writeFile(config, haproxyConfig(port, target));
  lab.start(program, ['-db', '-f', config]);
  await until('HAProxy', () =>
    connect(port).then(
      (probe) => probe.end().then(() => true),
      () => false,
    ),
  );
  return port;
}

async function startRouter(lab: Lab, { origin, token }: Service, ...flags: string[]): Promise<number> {
  const port = await freePort();
  const router = lab.start(process.execPath, [
    await builtCommand(),
    'router',
    ...flags,
    `--port=${port}`,
    `--api=${origin}`,
    `--token=${token}`,
  ]);
  await until('the router', () => router.output().includes('takes MySQL clients'));
  return port;
}

export default {
  title: 'Point selects through the router and through HAProxy, and 1,000 open clients',
  goal: '70% of the rate through HAProxy',
  async run(lab) {
    const [rows, seconds] = [lab.scaled(500_000), lab.scaled(2)];
    const a = await lab.mysql({ flags: ['--max-connections=2000'] });
    const database = await createTable(a, rows);
    const service = await lab.service({ a });
    await service.keyspace(database, [shard('a', database)]);
    await service.call('POST', '/router/users', ACCOUNTS.app);

    const contenders: { tool: string; port: number; tls?: 'off' }[] = [
      { tool: `${OURS} with one worker`, port: await startRouter(lab, service, '--workers=1') },
      // HAProxy passes sysbench's unencrypted bytes on, while the router by default encrypts them for MySQL.
      { tool: `${OURS} without TLS to MySQL`, port: await startRouter(lab, service), tls: 'off' },
      { tool: 'direct', port: a.port },
      { tool: OURS, port: service.routerPort },
    ];
    for (const { name, program } of lab.tools({ name: 'HAProxy', program: 'haproxy' }))
      contenders.push({ tool: name, port: await startHaproxy(lab, program, a.port) });

    // The first round warms each up, and does not count.
    for (let round = 0; round <= ROUNDS; round++) {
      const rates = new Map<string, number>();
      for (const { tool, port, tls = 'required' } of contenders) {
        await service.call('PATCH', '/servers/a', { tls });
        const load = { script: 'oltp_point_select', database, rows, seconds, threads: THREADS, port };
        rates.set(tool, (await totals(sysbench(lab, load))).perSecond);
      }
      if (round === 0) continue;
      for (const [tool, rate] of rates) lab.record('point selects', rate, 'a second', tool);
      const haproxy = rates.get('HAProxy');
      if (haproxy) lab.record("of HAProxy's rate in the same round", (100 * rates.get(OURS)!) / haproxy, '%');
    }

    const clients = [];
    for (let open = 0; open < lab.scaled(1000, 10); open++)
      clients.push(await connect(service.routerPort, { as: 'app', database }));
    await Promise.all(clients.map((client) => client.query(`SELECT c FROM ${TABLE} WHERE id = 1`)));
    const processes = [service.pid(), ...(await workersOf(service.pid()))];
    const peakMb = processes.reduce((sum, pid) => sum + usageOf(pid).peakMb, 0);
    lab.record(`our peak memory with ${clients.length} clients`, peakMb, 'MB');
    for (const client of clients) client.destroy();
  },
} satisfies Row;
