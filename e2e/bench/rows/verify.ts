import assert from 'node:assert/strict';
import { ACCOUNTS } from '@railswitch/sandbox';
import { shard } from '../../support/service.ts';
import { succeeded, type Row } from '../lab/lab.ts';
import { createTable, settle, TABLE } from '../lab/tables.ts';
import { reach, startChange } from '../tools/railswitch.ts';

export default {
  title: 'Verify 2M rows, beside pt-table-checksum',
  goal: 'twice its speed for each row read',
  async run(lab) {
    const rows = lab.scaled(2_000_000);
    const a = await lab.mysql();
    const database = await createTable(a, rows);
    const service = await lab.service({ a });
    await service.keyspace(database, [shard('a', database)]);
    const name = await startChange(service, database, { postponeCutOver: true });
    await reach(service, name, 'ready');
    await settle(a);

    // A verification reads both sides; pt-table-checksum, with no replica, reads one.
    const { seconds } = await lab.timeService('verify', service, async () => {
      await service.act(name, 'verify');
      const { verification } = await reach(service, name, (workflow) => workflow.verification.state !== 'running');
      assert.equal(verification.state, 'match');
    });
    lab.record('each row read', (seconds * 1e6) / (2 * rows), 'µs');
    await service.stop();

    for (const peer of lab.tools({ name: 'pt-table-checksum', program: 'pt-table-checksum' })) {
      const { user, password } = ACCOUNTS.root;
      const args = [
        '--no-version-check',
        '--recursion-method=none',
        '--no-check-binlog-format',
        `--tables=${database}.${TABLE}`,
        `h=127.0.0.1,P=${a.port},u=${user},p=${password}`,
      ];
      const taken = await lab.time('verify', peer.name, () => succeeded(lab.start(peer.program, args)));
      lab.record('each row read', (taken * 1e6) / rows, 'µs', peer.name);
    }
  },
} satisfies Row;
