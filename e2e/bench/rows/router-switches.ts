import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { ACCOUNTS } from '@railswitch/sandbox';
import type { Row } from '../lab/lab.ts';
import { sysbench, totals } from '../lab/load.ts';
import { createTable } from '../lab/tables.ts';
import { heldMs, reach, startMove } from '../tools/railswitch.ts';

export default {
  title: '20 switches through the router under oltp_read_write',
  goal: 'no client error, and no stall over 100 ms',
  async run(lab) {
    const [rows, switches] = [lab.scaled(500_000, 20_000), lab.scaled(20, 2)];
    const [a, b] = [await lab.mysql(), await lab.mysql()];
    const database = await createTable(a, rows);
    const service = await lab.service({ a, b });
    await service.call('POST', '/router/users', ACCOUNTS.app);
    await reach(service, await startMove(service, database), 'ready');

    // sysbench ends at any error but a deadlock between its own threads.
    const flags = ['--mysql-ignore-errors=1213'];
    const run = { script: 'oltp_read_write', port: service.routerPort, database, rows, threads: 4, flags };
    lab.record(
      'slowest transaction with no switch',
      (await totals(sysbench(lab, { ...run, seconds: switches }))).worstMs,
      'ms',
    );
    const load = sysbench(lab, { ...run, seconds: switches * 2 + 2 });
    const held = [];
    for (let turn = 0; turn < switches; turn++) {
      await sleep(500);
      held.push(await heldMs(service, database, turn % 2 === 0 ? 'switch' : 'reverse'));
    }
    assert(load.running(), `sysbench ended before the switches did:\n${load.output().slice(-1000)}`);
    lab.record('longest hold', Math.max(...held), 'ms');
    lab.record('slowest transaction', (await totals(load)).worstMs, 'ms');
  },
} satisfies Row;
