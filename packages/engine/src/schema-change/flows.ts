import { quoteText, readPartitions, readTables, type Session, showCreateTable } from '@railswitch/mysql';
import type { Flow } from '../sync/index.ts';
import { hiddenKey, targetKey } from './carried-key.ts';
import { columnCopies, newColumns, sqlModeFor } from './columns.ts';
import { type ChangeJob, placeOf } from './facts.ts';
import { numberingOf } from './numbering.ts';
import { revertCopies } from './revert.ts';
import { onEachSite } from './shadows.ts';
import { splitDefinition } from './shape.ts';
import { type Copy, isCopy, pendingSwaps, type Swap } from './steps.ts';
import { zoneVariables } from './time-zone.ts';

/** One flow for each copied table on each shard that has not cut over, and a second where it has a relay. */
export async function flows(job: ChangeJob): Promise<Flow[]> {
  const copies = [...pendingSwaps(job).values()].flat().filter(isCopy);
  const found = new Map<Swap, Flow[]>();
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
      const sizes = { rowsEstimated, dataBytes, indexBytes };
      const flow = flowOf(job, copy, { ...copy.from.table, ...copy.live, ...sizes });
      const numbered = await withNumbering(job, session, copy, flow);
      found.set(copy, copy.relay ? [numbered, onwardFlow(job, copy, flow)] : [numbered]);
    }
  });
  return copies.flatMap((copy) => found.get(copy) ?? []);
}

function flowOf(job: ChangeJob, swap: Swap & Copy, table: Flow['table']): Flow {
  const { direction, settings } = job.facts;
  const { name, site, live, arriving, relay } = swap;
  const { server, range } = site;
  const hidden = hiddenKey(job.id, swap)?.copies ?? [];
  const copies = columnCopies(swap, settings);
  // A revert takes back whatever dates the old table held.
  const sqlMode = direction === 'forward' ? sqlModeFor(copies, settings) : undefined;
  const kept = direction === 'back' ? newColumns(swap).map((column) => column.name) : [];
  return {
    id: `${direction}:${range}:${name}`,
    name,
    sources: [{ server, range, ...live }],
    targets: [{ server, range, ...(relay ?? arriving) }],
    table,
    targetTable: swap.to.table,
    columns: [...(direction === 'forward' ? copies : revertCopies(job, swap, copies)), ...hidden],
    targetKey: targetKey(job.id, swap),
    variables: { ...zoneVariables(swap, settings), ...(sqlMode && { sql_mode: quoteText(sqlMode) }) },
    ...(kept.length > 0 && { kept: { stash: placeOf(job, site, name, 'kept'), columns: kept } }),
  };
}

async function withNumbering(job: ChangeJob, session: Session, swap: Swap & Copy, flow: Flow): Promise<Flow> {
  if (!swap.numbering) return flow;
  const first = swap.numbering.first ?? splitDefinition(await showCreateTable(session, swap.live)).counter;
  const [copy, numbering] = numberingOf(job, swap, BigInt(first) || 1n, await readPartitions(session, swap.live));
  return {
    ...flow,
    numbering,
    columns: [...flow.columns.filter(({ target }) => target.name !== copy.target.name), copy],
  };
}

/** From the relay that a flow fills to the shadow. */
function onwardFlow(job: ChangeJob, swap: Swap & Copy, { id, name, table, targets }: Flow): Flow {
  const { columns, indexes } = swap.to.table;
  const hidden = hiddenKey(job.id, swap)!.copies.map(({ target }) => target);
  return {
    id: `${id}:onward`,
    name,
    sources: targets,
    targets: [{ ...targets[0]!, ...swap.arriving }],
    table: { ...table, ...swap.relay, columns: [...columns, ...hidden], indexes },
    targetTable: swap.to.table,
    variables: zoneVariables(swap, job.facts.settings),
    columns: columns.filter(({ generated }) => !generated).map((column) => ({ source: column, target: column })),
  };
}
