import type { Row } from '../lab/lab.ts';
import { raceRebuild } from '../tools/races.ts';

export default {
  title: 'Rebuild 50,000 rows, each with 2 KB of JSON and a BLOB of 16 KB',
  goal: 'ahead of the peers, within 300 MB',
  async run(lab) {
    const extra = {
      columns: 'document JSON, picture MEDIUMBLOB',
      values:
        "JSON_OBJECT('n', n, 'tags', JSON_ARRAY('a', 'b'), 'text', REPEAT(SHA2(n, 256), 32)), REPEAT(RANDOM_BYTES(1024), 16)",
    };
    await raceRebuild(lab, { server: await lab.mysql(), rows: lab.scaled(50_000), shape: { extra } });
  },
} satisfies Row;
