import type { Claims } from '../state/record.ts';
import type { Run } from '../run/run.ts';

const LOOK_MS = 500;

const tableIds = ({ tables }: Claims) =>
  new Set(tables.map(({ server, database, table }) => `${server}\0${database}\0${table}`));

/** What keeps a workflow from working on its tables now, in words. */
export async function obstacle({ owned, world }: Pick<Run, 'owned' | 'world'>): Promise<string | null> {
  const { name, claims, record } = owned;
  const mine = tableIds(claims);
  const others = (await world.repository.active()).filter((other) => other.name !== name);
  for (const other of others) {
    if (other.phase === 'queued' && (other.createdAt >= record.createdAt || record.reverting || record.outcome))
      continue;
    const shared = [...tableIds(other.claims)].find((id) => mine.has(id));
    if (shared === undefined) continue;
    if (other.phase === 'queued' && (await isHeldBack(world, other.name))) continue;
    return `Waiting for ${other.name}, which works on ${shared.split('\0')[2]}`;
  }
  for (const server of record.outcome ? [] : new Set(claims.tables.map((table) => table.server))) {
    const copying = others.filter(
      (other) => other.phase === 'copying' && other.claims.tables.some((table) => table.server === server),
    );
    if (copying.length >= record.options.maxConcurrentCopies) {
      return `Waiting for a copy on ${server} to finish (${copying.map((other) => other.name).join(', ')})`;
    }
  }
  return null;
}

/** A queued workflow that waits for a person keeps no place in line. */
async function isHeldBack(world: Run['world'], name: string): Promise<boolean> {
  const { paused, actions, state } = await world.repository.status(name);
  return paused || state === 'failed' || actions.includes('launch');
}

/**
 * Waits for the workflow's turn, and marks it started. It looks again after marking, so that of two that start at
 * once, on whichever nodes, at least one sees the other and steps back.
 */
export async function leaveQueue(run: Run): Promise<void> {
  const { owned, world } = run;
  for (;;) {
    let waitingFor = owned.record.launched ? await obstacle(run) : 'Waiting to be launched';
    if (!waitingFor) {
      await run.update({ started: true });
      waitingFor = await obstacle(run);
      if (!waitingFor) break;
    }
    if (owned.record.started || !owned.record.waited) await run.update({ started: false, waited: true });
    owned.show({ waitingFor });
    await Promise.race([run.idle(LOOK_MS * (1 + Math.random())), world.vacated.next(2 * LOOK_MS)]);
  }
  owned.show({ waitingFor: null });
}
