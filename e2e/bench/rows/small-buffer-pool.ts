import type { Row } from '../lab/lab.ts';
import { raceRebuild } from '../tools/races.ts';

export default {
  title: 'Rebuild 2M rows, about 450 MB, through a buffer pool of 128 MB',
  goal: 'ahead of the peers',
  async run(lab) {
    const server = await lab.mysql({ flags: ['--innodb-buffer-pool-size=128M'] });
    await raceRebuild(lab, { server, rows: lab.scaled(2_000_000) });
  },
} satisfies Row;
