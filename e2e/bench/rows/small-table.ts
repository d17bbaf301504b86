import type { Row } from '../lab/lab.ts';
import { raceRebuild } from '../tools/races.ts';

export default {
  title: 'Change a table of 1,000 rows, from request to completed',
  goal: 'under 0.5 s',
  async run(lab) {
    await raceRebuild(lab, { server: await lab.mysql(), rows: 1000 });
  },
} satisfies Row;
