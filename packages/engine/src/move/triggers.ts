import { Problem, type Shard, type Side } from '@railswitch/contract';
import { quoteText, readTriggers, type Trigger, groupBy } from '@railswitch/mysql';
import type { Place } from '../sync/index.ts';
import { FenceRow, type Guard, otherSide, TableTriggers, triggerText } from '../traffic/index.ts';
import {
  type Connected,
  describe,
  type Facts,
  type Layout,
  type MoveJob,
  placeOf,
  saveFacts,
  tableNames,
} from './facts.ts';
import type { LiveDdl, TableDdl } from './live-ddl.ts';
import { requalify } from './objects/names-in-sql.ts';
import { movedNames } from './objects/objects.ts';
import { holdRouters } from './rules.ts';
import { onShards } from './spread-work.ts';

/** Routers are held while so few tables get or lose guards, since MySQL would fail some transactions as deadlocked. */
const MOST_TABLES_HELD = 16;

interface PlaceTriggers {
  place: Place;
  triggers: TableTriggers;
}

export async function readPlaces(context: Connected & { id: string }, shards: Shard[], tables: string[]) {
  const perShard = await onShards(context, shards, async (session, shard): Promise<PlaceTriggers[]> => {
    const present = groupBy(await readTriggers(session, shard.database, tables), ({ table }) => table);
    return tables
      .map((table) => placeOf(shard, table))
      .map((place) => ({ place, triggers: new TableTriggers(context.id, place, present.get(place.table) ?? []) }));
  });
  return perShard.flat();
}

export const readSide = (job: MoveJob, side: Side) => readPlaces(job, job.facts[side].shards, tableNames(job.facts));

/** Gives the guard for a table on either side, as the tables are defined now on the side that takes writes. */
export async function readGuards(job: MoveJob): Promise<(side: Side, place: Place) => Guard> {
  const { primary, database } = job.facts[job.traffic.primary].shards[0]!;
  const rows = await job.sessions.use(primary, (session) =>
    session.rows(`SELECT table_name FROM information_schema.columns WHERE table_schema = ${quoteText(database)}
      AND extra LIKE '%GENERATED%' AND IFNULL(column_default, '') NOT LIKE 'CURRENT_TIMESTAMP%'`),
  );
  const computing = new Set(rows.flat());
  return (side, { server, table }) => ({
    isOpenSql: new FenceRow(job, side, server).isOpenSql,
    message: `Railswitch: writes to ${table} go to ${describe(job.facts, otherSide(side))}`,
    computesColumns: computing.has(table),
  });
}

type Known = Layout & Pick<Facts, 'objects' | 'triggers'>;

/** Gives the known triggers of a table, rewritten for the database that it is in. */
function placer(known: Known): (place: Place) => Trigger[] {
  const moved = movedNames(known);
  const byTable = groupBy(known.triggers, ({ table }) => table);
  return ({ database, table }) =>
    (byTable.get(table) ?? []).map((trigger) => {
      const body = requalify({ sql: trigger.body, sqlMode: trigger.sqlMode }, trigger.database, database, moved);
      return { ...trigger, database, body };
    });
}

/** The tables' own triggers on the side that takes writes, where every shard must have the same. */
export function ownTriggers(known: Known, live: PlaceTriggers[]): Trigger[] {
  const saved = placer(known);
  const ownAt = ({ place, triggers }: PlaceTriggers) => triggers.own ?? saved(place);
  const triggers = live.slice(0, known.tables.length).flatMap(ownAt);
  const expected = placer({ ...known, triggers });
  const odd = live.find((each) => triggerText(ownAt(each)) !== triggerText(expected(each.place)));
  if (!odd) return triggers;
  const detail = `The triggers of ${odd.place.table} on shard ${odd.place.range} differ from those on shard ${live[0]!.place.range}.`;
  throw new Problem(
    'preflight-failed',
    `${detail} Give every shard the same triggers, with the same definer and sql_mode.`,
  );
}

async function runOnLiveSide(job: MoveJob, ddl: LiveDdl, changes: TableDdl[]): Promise<void> {
  const needed = changes.filter(({ statements }) => statements.length > 0);
  if (needed.length === 0) return;
  await ddl.clearWay(needed.map(({ place }) => place));
  const holding = needed.length <= MOST_TABLES_HELD ? holdRouters(job, job.options.cutOverThresholdMs) : null;
  const routers = await holding?.catch(() => null);
  try {
    await ddl.run(needed);
  } finally {
    routers?.release();
  }
}

/** Guards both sides, and gives the closed one the triggers that the other has now. */
export async function guardBoth(job: MoveJob, ddl: LiveDdl): Promise<void> {
  const from = job.traffic.primary;
  const live = await readSide(job, from);
  const triggers = ownTriggers(job.facts, live);
  if (JSON.stringify(triggers) !== JSON.stringify(job.facts.triggers)) await saveFacts(job, { triggers });
  const wanted = placer(job.facts);
  const guardFor = await readGuards(job);
  const guarding = (side: Side) => (each: PlaceTriggers) => ({
    place: each.place,
    ...each.triggers.guard(guardFor(side, each.place), wanted(each.place)),
  });
  const closed = await readSide(job, otherSide(from));
  // A trigger that went to another table must give its name up first.
  const strays = closed.map(({ place, triggers: present }) => ({
    place,
    statements: present.dropOthers(wanted(place)),
  }));
  await ddl.run(strays);
  await ddl.run(closed.map(guarding(otherSide(from))));
  await runOnLiveSide(job, ddl, live.map(guarding(from)));
}

/** Leaves the side that takes writes with exactly its own triggers. */
export async function unguardLiveSide(job: MoveJob, ddl: LiveDdl): Promise<void> {
  const saved = placer(job.facts);
  const live = await readSide(job, job.traffic.primary);
  const changes = live.map(({ place, triggers }) => ({ place, ...triggers.unguard(triggers.own ?? saved(place)) }));
  await runOnLiveSide(job, ddl, changes);
}

/** Makes ordinary tables of copies that are kept: no guards, and the triggers that their originals have. */
export async function releaseCopies(job: MoveJob, ddl: LiveDdl, copies: PlaceTriggers[]): Promise<void> {
  const wanted = placer({ ...job.facts, triggers: ownTriggers(job.facts, await readSide(job, 'source')) });
  await ddl.run(copies.map(({ place, triggers }) => ({ place, ...triggers.unguard(wanted(place)) })));
}
