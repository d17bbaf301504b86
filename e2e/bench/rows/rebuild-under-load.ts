import { setTimeout as sleep } from 'node:timers/promises';
import { percentile } from '../lab/figures.ts';
import type { Row } from '../lab/lab.ts';
import { stopSysbench, sysbench } from '../lab/load.ts';
import { eachTool } from '../tools/races.ts';

export default {
  title: 'Rebuild 2M rows while sysbench writes flat out',
  goal: '2x the fastest peer that finishes',
  async run(lab) {
    const [server, rows] = [await lab.mysql(), lab.scaled(2_000_000)];
    const limitSeconds = lab.scaled(600, 60);
    await eachTool(lab, { server, rows }, async (changer, database, { name }) => {
      const load = sysbench(lab, { script: 'oltp_write_only', port: server.port, database, rows });
      await sleep(2000);
      const giveUp = setTimeout(() => void changer.close(), limitSeconds * 1000);
      await changer.time('rebuild', () => changer.run()).finally(() => clearTimeout(giveUp));
      const seconds = await stopSysbench(load);
      const p99s = seconds.map(({ p99Ms }) => p99Ms);
      lab.record(
        "application's rate",
        percentile(
          seconds.map(({ perSecond }) => perSecond),
          50,
        ),
        'transactions/s',
        name,
      );
      lab.record("application's p99 in the median second", percentile(p99s, 50), 'ms', name);
      lab.record("application's p99 in the worst second", percentile(p99s, 100), 'ms', name);
    });
  },
} satisfies Row;
