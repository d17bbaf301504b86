import type { Row } from '../lab/lab.ts';
import { raceRebuild } from '../tools/races.ts';

export default {
  title: "Change a column's type in 2M rows with 3 secondary indexes",
  goal: '2.2x Spirit and pt-osc',
  async run(lab) {
    const shape = { indexes: ['KEY (k)', 'KEY (c(20))', 'KEY (pad(16), k)'] };
    await raceRebuild(lab, { server: await lab.mysql(), rows: lab.scaled(2_000_000), shape });
  },
} satisfies Row;
