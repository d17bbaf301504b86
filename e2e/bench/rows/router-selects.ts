import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { ACCOUNTS, connect, freePort, until } from '@railswitch/sandbox';
import { shard } from '../../support/service.ts';
import { OURS, usageOf } from '../lab/figures.ts';
import type { Row } from '../lab/lab.ts';
import { sysbench, totals } from '../lab/load.ts';
import { createTable, TABLE } from '../lab/tables.ts';

const haproxyConfig = (port: number, target: number) => `listen mysql
  mode tcp
  bind 127.0.0.1:${port}
  timeout connect 10s
  timeout client 1h
  timeout server 1h
  server mysql 127.0.0.1:${target}
`;

export default {
  title: 'Point selects through the router and through HAProxy, and 1,000 open clients',
  goal: '70% of the rate through HAProxy',
  async run(lab) {
    const rows = lab.scaled(500_000);
    const a = await lab.mysql({ flags: ['--max-connections=2000'] });
    const database = await createTable(a, rows);
    const service = await lab.service({ a });
    await service.keyspace(database, [shard('a', database)]);
    await service.call('POST', '/router/users', ACCOUNTS.app);

    const rate = async (tool: string, port: number) => {
      const run = sysbench(lab, { script: 'oltp_point_select', port, database, rows, seconds: lab.scaled(20, 2) });
      lab.record('point selects', (await totals(run)).perSecond, 'a second', tool);
    };
    await rate(OURS, service.routerPort);
    // HAProxy passes sysbench's unencrypted bytes on, while the router by default encrypts them for MySQL.
    await service.call('PATCH', '/servers/a', { tls: 'off' });
    await rate(`${OURS} without TLS to MySQL`, service.routerPort);
    await rate('direct', a.port);
    for (const { name, program } of lab.tools({ name: 'HAProxy', program: 'haproxy' })) {
      const [port, config] = [await freePort(), join(await lab.folder(), 'haproxy.cfg')];
      await writeFile(config, haproxyConfig(port, a.port));
      lab.start(program, ['-db', '-f', config]);
      await until('HAProxy', () =>
        connect(port)
          .then((probe) => probe.end())
          .then(
            () => true,
            () => false,
          ),
      );
      await rate(name, port);
    }

    const clients = [];
    for (let open = 0; open < lab.scaled(1000, 10); open++)
      clients.push(await connect(service.routerPort, { as: 'app', database }));
    await Promise.all(clients.map((client) => client.query(`SELECT c FROM ${TABLE} WHERE id = 1`)));
    lab.record(`our peak memory with ${clients.length} clients`, usageOf(service.pid()).peakMb, 'MB');
    for (const client of clients) client.destroy();
  },
} satisfies Row;
