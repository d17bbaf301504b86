import { type Blocker, Problem } from '@railswitch/contract';
import { settle } from '../../async/index.ts';
import { describeBlockers, findBlockers, killBlockers, ownConnections } from '../../locks/index.ts';
import type { ChangeJob } from '../facts.ts';
import type { Survey } from './survey.ts';

/** Shows and gives the long transactions on the tables that a cut-over locks, less those that `force` has killed. */
export async function blockersOf(job: ChangeJob, surveys: Survey[], force: boolean): Promise<Blocker[]> {
  const olderThanMs = job.options.cutOverThresholdMs / 2;
  const lists = surveys.map(({ server, tables, swaps }) =>
    job.sessions.use(server, async (session) => {
      const holders = await findBlockers(session, server, [...tables, ...swaps.map(({ arriving }) => arriving)], {
        olderThanMs,
      });
      // No other workflow may work on these tables, so a connection of ours there is the stream, which the cut-over stops.
      const claimed = swaps.flatMap(({ live, arriving }) =>
        [live, arriving].map(({ database, table }) => `${database}.${table}`),
      );
      const stream = await ownConnections(
        session,
        holders.filter(({ table }) => claimed.includes(table)).map(({ connectionId }) => connectionId),
      );
      const found = holders.filter(({ connectionId }) => !stream.has(connectionId));
      const killed = force ? await killBlockers(session, found) : [];
      if (killed.length > 0) job.log('warn', `Killed, to force the cut-over: ${describeBlockers(killed)}.`);
      return found.filter((blocker) => !killed.includes(blocker));
    }),
  );
  const blockers = (await settle(lists)).flat();
  job.blockedBy(blockers);
  return blockers;
}

/** A lock request that waits stalls every later query, so none is made behind a long transaction. */
export async function clearTheWay(job: ChangeJob, surveys: Survey[], force: boolean): Promise<void> {
  const blockers = await blockersOf(job, surveys, force);
  if (blockers.length === 0) return;
  throw new Problem(
    'blocked',
    `The cut-over waits, since ${describeBlockers(blockers)}. End it, or force the cut-over.`,
  );
}
