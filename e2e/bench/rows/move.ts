import assert from 'node:assert/strict';
import type { Row } from '../lab/lab.ts';
import { createTable, fingerprint, settle } from '../lab/tables.ts';
import { mydumper, spiritMove } from '../tools/movers.ts';
import { reach, startMove } from '../tools/railswitch.ts';

export default {
  title: 'Move 2M rows to another server',
  goal: '2x Spirit, 1.4x mydumper; at most 1.5 µs of our CPU a row',
  async run(lab) {
    const rows = lab.scaled(2_000_000);
    const [a, b] = [await lab.mysql(), await lab.mysql()];
    // A server's first writes pay for touching its memory and files. No tool should.
    await b.sql(`DROP DATABASE ${await createTable(b, rows)}`);
    const withTable = async (move: (database: string) => Promise<void>) => {
      const database = await createTable(a, rows);
      const expected = await fingerprint(a, database);
      await settle(b);
      await move(database);
      assert.equal(await fingerprint(b, database), expected);
      for (const server of [a, b]) await server.sql(`DROP DATABASE ${database}`);
    };

    for (const [what, infile] of [
      ['move', 0],
      ['move with local_infile', 1],
    ] as const) {
      await b.sql(`SET GLOBAL local_infile = ${infile}`);
      await withTable(async (database) => {
        const service = await lab.service({ a, b });
        const { cpuSeconds } = await lab.timeService(what, service, async () =>
          reach(service, await startMove(service, database), 'ready'),
        );
        lab.record(`${what}: our CPU a row`, (cpuSeconds * 1e6) / rows, 'µs');
        await service.stop();
      });
    }
    for (const peer of lab.tools(mydumper, spiritMove)) {
      await withTable(async (database) => {
        await lab.time('move', peer.name, () => peer.move(lab, a, b, database));
      });
    }
  },
} satisfies Row;
