import { createLedger } from '@railswitch/sandbox';
import { OURS } from '../lab/figures.ts';
import type { Row } from '../lab/lab.ts';
import { steadyWrites } from '../lab/load.ts';
import { createSmallTables } from '../lab/tables.ts';
import { heldMs, reach, startMove } from '../tools/railswitch.ts';

export default {
  title: "Switch a move's writes, with 1 table and with 3,000",
  goal: 'writes held under 50 ms in both',
  async run(lab) {
    const [a, b] = [await lab.mysql(), await lab.mysql()];
    for (const tables of [1, lab.scaled(3000, 2)]) {
      const database = await a.database('bench');
      await createSmallTables(a, database, tables - 1, 1);
      const ledger = await createLedger(a, database, lab.scaled(20_000, 1000));
      const service = await lab.service({ a, b });
      await reach(service, await startMove(service, database), 'ready');

      const load = await steadyWrites(ledger, [a, database], [b, database]);
      for (const action of ['switch', 'reverse', 'switch']) {
        load.seen.worstMs = 0;
        await lab.time(`${tables} tables: the whole request`, OURS, async () => {
          lab.record(`${tables} tables: writes held`, await heldMs(service, database, action), 'ms');
        });
        await load.more(100);
        lab.record(`${tables} tables: slowest write`, load.seen.worstMs, 'ms');
      }
      await load();
      await ledger.assertIn([b, database]);
      await service.stop();
    }
  },
} satisfies Row;
