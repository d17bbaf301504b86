import type { Row } from '../lab/lab.ts';
import { railswitch } from '../tools/changers.ts';
import { raceRebuild } from '../tools/races.ts';

export default {
  title: 'Rebuild one table of 2M rows with 1 worker and with several',
  goal: 'faster with several, as far as the cores go',
  async run(lab) {
    const server = await lab.mysql();
    for (const threads of [1, 2, 4, 8]) {
      const tools = [railswitch({ threads })];
      await raceRebuild(lab, { server, rows: lab.scaled(2_000_000), what: `threads ${threads}`, tools });
    }
  },
} satisfies Row;
