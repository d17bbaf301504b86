import type { Row } from '../lab/lab.ts';
import { railswitch } from '../tools/changers.ts';
import { raceRebuild } from '../tools/races.ts';

export default {
  title: 'Rebuild 2M and 20M rows',
  goal: 'time linear, memory flat',
  async run(lab) {
    const server = await lab.mysql();
    for (const rows of [lab.scaled(2_000_000), lab.scaled(20_000_000)]) {
      await raceRebuild(lab, { server, rows, what: `${rows} rows`, tools: [railswitch()] });
    }
  },
} satisfies Row;
