import type { Row } from '../lab/lab.ts';
import { ghOst, ptOsc, railswitch, spirit } from '../tools/changers.ts';
import { raceRebuild } from '../tools/races.ts';

export default {
  title: 'Rebuild 2M rows on a server with a replica, so with no deferred indexes',
  goal: 'ahead of the peers',
  async run(lab) {
    const server = await lab.mysql();
    const replica = await lab.mysql({ replicaOf: server });
    // No tool watches the replica's lag here; the row `throttle` measures what holding it down costs.
    const tools = [railswitch({ maxReplicaLagMs: null }), ptOsc, spirit, ghOst];
    const race = { server, rows: lab.scaled(2_000_000), tools };
    await raceRebuild(lab, { ...race, what: 'replica applies' }, () => replica.catchUp(server, 3600));
    // This is all that a replica on a machine of its own costs its primary.
    await replica.sql('STOP REPLICA SQL_THREAD');
    await raceRebuild(lab, { ...race, what: 'replica only receives' });
  },
} satisfies Row;
