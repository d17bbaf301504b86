import { fileURLToPath } from 'node:url';
import type { Row } from '../lab/lab.ts';
import { railswitch } from '../tools/changers.ts';
import { raceDrain } from '../tools/races.ts';

export default {
  title: 'Catch up with a collated VARCHAR key, and with a unique secondary key',
  goal: 'within 1.5x of the integer key',
  async run(lab) {
    const race = {
      server: await lab.mysql(),
      rows: lab.scaled(500_000),
      transactions: lab.scaled(100_000),
      tools: [railswitch()],
    };
    await raceDrain(lab, { ...race, what: 'integer key' });
    await raceDrain(lab, {
      ...race,
      what: 'VARCHAR key',
      shape: { key: { columns: 'id VARCHAR(32) NOT NULL', primary: 'id', values: "CONCAT('key-', LPAD(n, 10, '0'))" } },
      script: fileURLToPath(new URL('../lab/text-key-writes.lua', import.meta.url)),
    });
    await raceDrain(lab, {
      ...race,
      what: 'unique secondary key',
      shape: { indexes: ['KEY (k)', 'UNIQUE KEY (c(20))'] },
    });
  },
} satisfies Row;
