import assert from 'node:assert/strict';
import type { Row } from '../lab/lab.ts';
import { createSmallTables, settle } from '../lab/tables.ts';
import { mydumper } from '../tools/movers.ts';
import { reach, startMove } from '../tools/railswitch.ts';

export default {
  title: 'Move 3,000 tables of 100 rows',
  goal: 'no slower than mydumper',
  async run(lab) {
    const tables = lab.scaled(3000, 5);
    const [a, b] = [await lab.mysql(), await lab.mysql()];
    const database = await a.database('bench');
    await createSmallTables(a, database, tables, 100);
    const last = `small_${tables - 1}`;

    const service = await lab.service({ a, b });
    await lab.timeService('move', service, async () => reach(service, await startMove(service, database), 'ready'));
    assert.deepEqual(await b.dump(database, last), await a.dump(database, last));
    await service.act(database, 'abort');
    await service.stop();

    for (const peer of lab.tools(mydumper)) {
      await b.sql(`DROP DATABASE IF EXISTS ${database}`);
      await settle(b);
      await lab.time('move', peer.name, () => peer.move(lab, a, b, database));
    }
  },
} satisfies Row;
