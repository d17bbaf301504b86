import type { Crew } from '../crew.ts';
import type { Host } from '../host.ts';
import { Leader } from '../leader.ts';
import { runRound } from '../round.ts';
import { numberRows } from '../sync.ts';
import { Track } from '../track.ts';

/** MySQL numbers rows partition by partition, whereas chunks cut across them. So those rows are numbered ahead of the copy. */
export async function numberPartitions(host: Host, tracks: Track[], crew: Crew): Promise<void> {
  const partitions = tracks
    .filter(({ copied }) => copied === null)
    .flatMap(({ flow }) =>
      (flow.numbering?.partitions ?? []).map((partition) => {
        const sources = flow.sources.map((place) => ({ ...place, partition }));
        return new Track({ ...flow, sources }, { cursor: null, done: false, rows: 0 });
      }),
    );
  const leader = new Leader(host, new Map(partitions.map((track) => [track, track.mark])));
  while (!leader.finished) {
    await host.throttle.running(host.signal);
    await runRound(host, {
      lanes: await crew.muster(1),
      leader,
      enough: () => false,
      async work(lane, { track, range }) {
        await numberRows(track, lane, { range });
        await lane.end('COMMIT');
        return 0;
      },
    });
  }
}
