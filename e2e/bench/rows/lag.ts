import { setTimeout as sleep } from 'node:timers/promises';
import { createLedger } from '@railswitch/sandbox';
import { percentile, timeMs, usageOf } from '../lab/figures.ts';
import type { Row } from '../lab/lab.ts';
import { steadyWrites } from '../lab/load.ts';
import { reach, startMove } from '../tools/railswitch.ts';

export default {
  title: 'Lag of a move that follows 1,000 writes/s, and the cost of an idle one',
  goal: 'p99 under 100 ms; idle under 1% of a core',
  async run(lab) {
    const seconds = lab.scaled(30, 3);
    const [a, b] = [await lab.mysql(), await lab.mysql()];
    const database = await a.database('bench');
    const ledger = await createLedger(a, database, lab.scaled(200_000, 1000));
    await a.sql(`CREATE TABLE ${database}.marks (id INT PRIMARY KEY)`);
    const service = await lab.service({ a, b });
    await reach(service, await startMove(service, database), 'ready');

    // Lag is taken from outside: from a row's commit on the source until the target shows it.
    const load = await steadyWrites(ledger, [a, database]);
    const lags = [];
    for (const end = Date.now() + seconds * 1000; Date.now() < end; await sleep(Math.random() * 50)) {
      const id = lags.length;
      await a.sql(`INSERT INTO ${database}.marks VALUES (${id})`);
      lags.push(
        await timeMs(async () => {
          while (!(await b.value(`SELECT 1 FROM ${database}.marks WHERE id = ${id}`))) await sleep(2);
        }),
      );
    }
    lab.record('load', (await load()).writes / seconds, 'writes/s');
    lab.record('median lag', percentile(lags, 50), 'ms');
    lab.record('p99 lag', percentile(lags, 99), 'ms');

    await sleep(2000);
    const before = usageOf(service.pid()).cpuSeconds;
    await sleep(seconds * 1000);
    lab.record('idle CPU', ((usageOf(service.pid()).cpuSeconds - before) / seconds) * 100, '% of a core');
  },
} satisfies Row;
