import type { Row } from '../lab/lab.ts';
import { raceRebuild } from '../tools/races.ts';

export default {
  title: "Change a column's type in 2M rows with 1 secondary index",
  goal: '2x Spirit, 1.5x pt-osc',
  async run(lab) {
    await raceRebuild(lab, { server: await lab.mysql(), rows: lab.scaled(2_000_000) });
  },
} satisfies Row;
