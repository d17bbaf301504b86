import assert from 'node:assert/strict';
import { shard } from '../../support/service.ts';
import type { Row } from '../lab/lab.ts';
import { createTable, fingerprint, settle, TABLE } from '../lab/tables.ts';
import { ranges, reach, startMove } from '../tools/railswitch.ts';

export default {
  title: 'Split 2M rows into 4 shards, beside an unsharded move',
  goal: 'at most 1.3 times the move',
  async run(lab) {
    const [a, b] = [await lab.mysql(), await lab.mysql()];
    const database = await createTable(a, lab.scaled(2_000_000));
    const service = await lab.service({ a, b });
    await lab.timeService('move', service, async () => reach(service, await startMove(service, database), 'ready'));
    await service.act(database, 'abort');
    await settle(b);

    await service.call('PATCH', `/keyspaces/${database}`, {
      shardKeys: { [TABLE]: { column: 'id', function: 'hash' } },
    });
    const targetShards = ranges(4).map((range, index) => shard('b', `${database}_${index}`, range));
    await lab.timeService('split', service, async () => {
      await service.create({ kind: 'reshard', name: 'split', keyspace: database, sourceShards: ['-'], targetShards });
      await reach(service, 'split', 'ready');
    });
    assert.equal(await fingerprint(b, ...targetShards.map((each) => each.database)), await fingerprint(a, database));
  },
} satisfies Row;
