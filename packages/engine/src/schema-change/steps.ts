import type { TableName } from '@railswitch/mysql';
import { needsRelay } from './carried-key.ts';
import { type ChangeJob, type Facts, placeOf, type Site, type TableChange } from './facts.ts';
import { sameTable, type Shape } from './shape.ts';

/** A table's change as seen in the direction of travel. */
export interface Step extends Omit<TableChange, 'before' | 'after'> {
  from: Shape | null;
  to: Shape | null;
}

/** A step that carries rows over. */
export interface Copy extends Step {
  from: Shape;
  to: Shape;
  carried: [string, string][];
}

/** A step on one shard. */
export interface Swap extends Step {
  site: Site;
  live: TableName;
  /** The table that takes the live name. */
  arriving: TableName;
  /** Where the live table goes. */
  leaving: TableName;
  /** A table through which rows pass on their way to `arriving`. */
  relay: TableName | null;
}

export function stepOf({ before, after, ...change }: TableChange, direction: Facts['direction']): Step {
  if (direction === 'forward') return { ...change, from: before, to: after };
  // A column that became generated has lost its values, so a revert treats it as dropped.
  const generated = (shape: Shape | null, name: string) =>
    shape?.table.columns.some((column) => column.name === name && column.generated);
  const intact = change.carried?.filter(([old, now]) => generated(before, old) || !generated(after, now));
  const carried = intact?.map(([old, now]): [string, string] => [now, old]) ?? null;
  return { name: change.name, from: after, to: before, carried, fills: [], counter: null, instant: null };
}

export function isCopy<T extends Step>(step: T): step is T & Copy {
  return step.carried !== null && step.instant === null;
}

const ROLES = { forward: ['new', 'old'], back: ['old', 'new'], afresh: ['back', 'new'] } as const;

export function swapsOf(job: Pick<ChangeJob, 'id' | 'facts'>, sites = job.facts.sites): Swap[] {
  const { tables, direction } = job.facts;
  const [arriving, leaving] = ROLES[direction];
  const steps = tables.filter(({ before, after }) => before ?? after).map((table) => stepOf(table, direction));
  return sites.flatMap((site) =>
    steps.map((step) => ({
      ...step,
      site,
      live: { database: site.database, table: step.name },
      // A dropped table took no writes, so a revert always brings the retired one back.
      arriving: placeOf(job, site, step.name, arriving === 'back' && !step.carried ? 'old' : arriving),
      leaving: placeOf(job, site, step.name, leaving),
      relay: isCopy(step) && needsRelay(step) ? placeOf(job, site, step.name, 'via') : null,
    })),
  );
}

/** The swap that gives a live name to another table, if there is one. */
export const renameOf = (swaps: Swap[], table: TableName): Swap | undefined =>
  swaps.find(({ live, instant }) => !instant && sameTable(live, table));

/** The swaps of each server that has not cut over yet. */
export function pendingSwaps(job: ChangeJob): Map<string, Swap[]> {
  const byServer = new Map<string, Swap[]>();
  for (const swap of swapsOf(job)) {
    const { server } = swap.site;
    if (!job.facts.intent?.swapped.includes(server)) byServer.set(server, [...(byServer.get(server) ?? []), swap]);
  }
  return byServer;
}
