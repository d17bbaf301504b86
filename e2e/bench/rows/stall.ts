import { setTimeout as sleep } from 'node:timers/promises';
import { createLedger, type MysqlServer } from '@railswitch/sandbox';
import type { Row } from '../lab/lab.ts';
import { steadyWrites } from '../lab/load.ts';
import { createSmallTables } from '../lab/tables.ts';
import { everyChanger } from '../tools/changers.ts';

const ROUNDS = 21;

/** The least that any cut-over must do. The table ends up under its own name again, so the writes are kept. */
async function lockAndRename(server: MysqlServer, database: string): Promise<void> {
  await sleep(300);
  await server.sql(
    `USE ${database}; LOCK TABLES accounts WRITE; RENAME TABLE accounts TO aside, aside TO accounts; UNLOCK TABLES`,
  );
}

export default {
  title: 'The longest write stall at 1,000 writes/s, with 1 and with 3,000 tables in the schema',
  goal: 'within 1.5x of a bare lock and rename; no worse than Spirit',
  async run(lab) {
    const server = await lab.mysql();
    for (const tables of [1, lab.scaled(3000, 2)]) {
      const database = await server.database('bench');
      await createSmallTables(server, database, tables - 1);
      const ledger = await createLedger(server, database, lab.scaled(20_000, 1000));
      const worst = new Map<string, number>();
      const stall = async (tool: string, change: () => Promise<unknown>) => {
        const load = await steadyWrites(ledger, [server, database]);
        await change();
        await load.more();
        const { worstMs } = await load();
        lab.record(`stall among ${tables} tables`, worstMs, 'ms', tool);
        worst.set(tool, Math.max(worstMs, worst.get(tool) ?? 0));
      };

      let changes = 0;
      for (let round = 0; round < lab.scaled(ROUNDS); round++) {
        for (const tool of lab.tools(...everyChanger())) {
          const alter = `MODIFY balance ${changes++ % 2 === 0 ? 'BIGINT' : 'INT'} NOT NULL`;
          const changer = await tool.prepare(lab, { server, port: server.port, database, table: 'accounts', alter });
          await stall(tool.name, () => changer.run());
          await changer.close();
        }
        await stall('lock and rename', () => lockAndRename(server, database));
      }
      for (const [tool, ms] of worst) lab.record(`worst stall among ${tables} tables`, ms, 'ms', tool);
      await ledger.assertIn([server, database]);
    }
  },
} satisfies Row;
