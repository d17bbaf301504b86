import { setTimeout as sleep } from 'node:timers/promises';
import { shard } from '../../support/service.ts';
import { percentile, timeMs } from '../lab/figures.ts';
import type { Row } from '../lab/lab.ts';
import { stopSysbench, sysbench } from '../lab/load.ts';
import { createTable } from '../lab/tables.ts';
import { reach, startChange } from '../tools/railswitch.ts';

export default {
  title: "Rebuild 2M rows under sysbench while a replica's lag is limited to 5 s",
  goal: 'the lag stays within the limit, and the rebuild finishes',
  async run(lab) {
    const rows = lab.scaled(2_000_000);
    const a = await lab.mysql();
    const replica = await lab.mysql({ replicaOf: a });
    const database = await createTable(a, rows);
    await replica.catchUp(a, 3600);
    const service = await lab.service({ a, replica });
    await service.keyspace(database, [{ ...shard('a', database), replica: ['replica'] }]);

    // The rate is one that the replica can follow by itself, so that any lag is the rebuild's.
    const load = sysbench(lab, { script: 'oltp_write_only', port: a.port, database, rows, flags: ['--rate=100'] });
    const rebuilt = lab.timeService('rebuild', service, async () =>
      reach(service, await startChange(service, database, { maxReplicaLagMs: 5000 }), 'completed'),
    );
    const lags = [];
    do lags.push(await timeMs(() => replica.catchUp(a, 3600)));
    while (await Promise.race([rebuilt.then(() => false), sleep(200, true)]));
    await stopSysbench(load);
    lab.record('median replica lag', percentile(lags, 50), 'ms');
    lab.record('worst replica lag', percentile(lags, 100), 'ms');
  },
} satisfies Row;
