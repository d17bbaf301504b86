import type { Row } from '../lab/lab.ts';
import { raceRebuild } from '../tools/races.ts';

const id = (type: string, values: string) => ({ columns: `id ${type} NOT NULL`, primary: 'id', values });

const keys = {
  UUID: id('CHAR(36)', 'BIN_TO_UUID(UNHEX(LEFT(SHA2(n, 224), 32)))'),
  composite: { columns: 'tenant INT NOT NULL, id INT NOT NULL', primary: 'tenant, id', values: 'n DIV 5000, n' },
  sparse: id('BIGINT', 'n * 1000000000 + CRC32(n) % 1000000000'),
  skewed: id('BIGINT', 'IF(n % 100 = 0, n * 100000000000, n)'),
};

export default {
  title: 'Rebuild 1M rows with UUID, composite, sparse and skewed keys',
  goal: 'ahead of the peers on each',
  async run(lab) {
    const server = await lab.mysql();
    for (const [name, key] of Object.entries(keys)) {
      await raceRebuild(lab, { server, what: `${name} key`, rows: lab.scaled(1_000_000), shape: { key } });
    }
  },
} satisfies Row;
