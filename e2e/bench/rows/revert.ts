import assert from 'node:assert/strict';
import { shard } from '../../support/service.ts';
import type { Row } from '../lab/lab.ts';
import { createTable, fingerprint } from '../lab/tables.ts';
import { railswitch } from '../tools/changers.ts';
import { raceDrain, writeBacklog } from '../tools/races.ts';
import { reach, startChange } from '../tools/railswitch.ts';

export default {
  title: 'Revert a schema change of 500,000 rows after 100,000 transactions',
  goal: 'about the cost of draining those writes',
  async run(lab) {
    const server = await lab.mysql();
    const backlog = { server, rows: lab.scaled(500_000), transactions: lab.scaled(100_000) };
    await raceDrain(lab, { ...backlog, tools: [railswitch()] });

    const database = await createTable(server, backlog.rows);
    const service = await lab.service({ server });
    await service.keyspace(database, [shard('server', database)]);
    const name = await startChange(service, database);
    await reach(service, name, 'completed');
    await writeBacklog(lab, backlog, database);
    const expected = await fingerprint(server, database);
    await lab.timeService('revert', service, () => service.act(name, 'revert'));
    assert.equal(await fingerprint(server, database), expected);
  },
} satisfies Row;
