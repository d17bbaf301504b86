import { readTables } from '@railswitch/mysql';
import type { Flow } from '../sync/index.ts';
import { carriedKey, hiddenKey } from './carried-key.ts';
import { columnCopies, newColumns, sqlModeFor } from './columns.ts';
import { type ChangeJob, placeOf } from './facts.ts';
import { revertCopies } from './revert.ts';
import { onEachSite } from './shadows.ts';
import { type Copy, isCopy, pendingSwaps, type Swap } from './steps.ts';

/** One flow for each copied table on each shard that has not cut over. */
export async function flows(job: ChangeJob): Promise<Flow[]> {
  const copies = [...pendingSwaps(job).values()].flat().filter(isCopy);
  const found = new Map<Swap, Flow>();
  await onEachSite(job, async (session, site) => {
    const here = copies.filter((copy) => copy.site.range === site.range);
    const tables =
      here.length > 0
        ? await readTables(
            session,
            site.database,
            here.map(({ name }) => name),
          )
        : [];
    for (const copy of here) {
      // The sizes are today's. The definition is the planned one, so that the stream notices if the table's differs.
      const { rowsEstimated, dataBytes, indexBytes } =
        tables.find(({ table }) => table === copy.name) ?? copy.from.table;
      found.set(copy, flowOf(job, copy, { ...copy.from.table, ...copy.live, rowsEstimated, dataBytes, indexBytes }));
    }
  });
  return copies.flatMap((copy) => found.get(copy) ?? []);
}

function flowOf(job: ChangeJob, swap: Swap & Copy, table: Flow['table']): Flow {
  const { direction, settings } = job.facts;
  const { name, site, live, arriving } = swap;
  const { server, range } = site;
  const hidden = hiddenKey(job.id, swap)?.copies ?? [];
  const copies = columnCopies(swap, settings);
  const kept = direction === 'back' ? newColumns(swap).map((column) => column.name) : [];
  return {
    id: `${direction}:${range}:${name}`,
    name,
    sources: [{ server, range, ...live }],
    targets: [{ server, range, ...arriving }],
    table,
    columns: [...(direction === 'forward' ? copies : revertCopies(job, swap, copies)), ...hidden],
    targetKey: carriedKey(swap) ?? hidden.map(({ target }) => target.name),
    // A revert takes back whatever dates the old table held.
    sqlMode: direction === 'forward' ? sqlModeFor(copies, settings) : undefined,
    ...(kept.length > 0 && { kept: { stash: placeOf(job, site, name, 'kept'), columns: kept } }),
  };
}
