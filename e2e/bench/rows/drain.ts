import type { Row } from '../lab/lab.ts';
import { createTable } from '../lab/tables.ts';
import { ghOst, railswitch, spirit } from '../tools/changers.ts';
import { raceDrain, writeBacklog } from '../tools/races.ts';

export default {
  title: 'Catch up on 100,000 oltp_write_only transactions in 500,000 rows, and cut over',
  goal: '2.5x Spirit, 12x gh-ost, 25x a MySQL replica',
  async run(lab) {
    const size = { rows: lab.scaled(500_000), transactions: lab.scaled(100_000) };
    await raceDrain(lab, { ...size, server: await lab.mysql(), tools: [railswitch(), spirit, ghOst] });

    for (const { name } of lab.tools({ name: 'MySQL replica' })) {
      const server = await lab.mysql();
      const replica = await lab.mysql({ replicaOf: server });
      const database = await createTable(server, size.rows);
      await replica.catchUp(server, 3600);
      await replica.sql('STOP REPLICA SQL_THREAD');
      await writeBacklog(lab, { ...size, server }, database);
      await lab.time('drain', name, async () => {
        await replica.sql('START REPLICA SQL_THREAD');
        await replica.catchUp(server, 3600);
      });
    }
  },
} satisfies Row;
