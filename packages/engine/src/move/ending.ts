import type { ActionBody, Shard, Side } from '@railswitch/contract';
import { listTables, parseCreateTable, quoteId, quoteTable, showCreateTable } from '@railswitch/mysql';
import { settle } from '../async/index.ts';
import { own, type Place } from '../sync/index.ts';
import { nameFor } from '../traffic/index.ts';
import { checkNewTables } from './plan/check-tables.ts';
import { isReshard, type MoveJob, placeOf, tableNames } from './facts.ts';
import { LiveDdl } from './live-ddl.ts';
import { dropObjects } from './objects/objects.ts';
import { publishOutcome } from './rules.ts';
import { onShards, spread } from './spread-work.ts';
import { listObjects } from './objects/stored-objects.ts';
import { fencesOf, nameStaged, stagingName } from './targets.ts';
import { readPlaces, readSide, releaseCopies, unguardLiveSide } from './triggers.ts';

const dropping = (places: Place[]) =>
  places.map((place) => ({ place, statements: [`DROP TABLE IF EXISTS ${quoteTable(place)}`] }));

/** Those of the tables that exist. */
async function existing(job: MoveJob, shards: Shard[], tables: string[]): Promise<Place[]> {
  const found = await onShards(job, shards, async (session, shard) => {
    const present = new Set(await listTables(session, shard.database));
    return tables.filter((table) => present.has(table)).map((table) => placeOf(shard, table));
  });
  return found.flat();
}

/** Only tables that carry our guards are dropped or retired, so never one that somebody else made under the same name. */
const guardedOn = async (job: MoveJob, side: Side) =>
  (await readSide(job, side)).filter(({ triggers }) => triggers.guarded);

/** Last of all, since a guard without its fence refuses every write. */
const removeFences = (job: MoveJob, sides: Side[]) =>
  settle(sides.flatMap((side) => fencesOf(job, side)).map((fence) => fence.remove()));

/** Repeatable. */
export async function abort(job: MoveJob, { keepData }: ActionBody<'abort'>): Promise<void> {
  const { newDatabases, target, objects } = job.facts;
  const ddl = new LiveDdl(job, 'wait');
  await job.point('switch:abort-begun');
  await job.routing.remove(job.name);
  await job.point('switch:abort-unpublished');
  if (newDatabases) {
    // Only a switch touches the source, which need not even be reachable otherwise.
    const touchedSource = job.facts.turn > 0;
    if (touchedSource) await unguardLiveSide(job, ddl);
    if (keepData) await nameStaged(job);
    const copies = await guardedOn(job, 'target');
    const staged = tableNames(job.facts).map((table) => stagingName(job, table));
    await ddl.run(dropping(await existing(job, target.shards, staged)));
    if (keepData) await releaseCopies(job, ddl, copies);
    else {
      await dropObjects(job, target.shards, objects);
      await ddl.run(dropping(copies.map(({ place }) => place)));
      await spread(job, newDatabases, ({ server, database }) =>
        job.sessions.use(server, async (session) => {
          const left = [...(await listTables(session, database)), ...(await listObjects(session, database))];
          if (left.length === 0) await session.run(`DROP DATABASE IF EXISTS ${quoteId(database)}`);
        }),
      );
    }
    await job.point('switch:abort-cleared');
    await removeFences(job, touchedSource ? ['source', 'target'] : ['target']);
  }
  await job.save({ outcome: 'aborted' });
}

/** Renames the source tables, and takes off their constraints and triggers, whose names a new table might want. */
async function retire(job: MoveJob, ddl: LiveDdl, live: Place[]): Promise<Place[]> {
  const { shards } = job.facts.source;
  const retiredName = (table: string) =>
    table.length <= 40 ? `_rs_${job.id}_old_${table}` : nameFor(job.id, table, 'old');
  // MySQL derives the names of constraints from the table's, and fails a rename that would make them too long.
  const renames = await spread(job, live, async (place) => {
    const { items } = parseCreateTable(
      await job.sessions.use(place.server, (session) => showCreateTable(session, place)),
    );
    const drops = items
      .filter(({ kind }) => kind === 'foreign' || kind === 'check')
      .map(({ kind, name }) => `DROP ${kind === 'check' ? 'CHECK' : 'FOREIGN KEY'} ${quoteId(name)}`);
    const strip = drops.length > 0 ? [`ALTER TABLE ${quoteTable(place)} ${drops.join(', ')}`] : [];
    const rename = `RENAME TABLE ${quoteTable(place)} TO ${quoteTable({ ...place, table: retiredName(place.table) })}`;
    return { place, statements: [...strip, rename].map((sql) => own(job.id, sql)) };
  });
  await ddl.run(renames);
  const names = tableNames(job.facts).map(retiredName);
  const retired = await readPlaces(job, shards, names);
  await ddl.run(retired.map(({ place, triggers }) => ({ place, statements: triggers.dropAll() })));
  return existing(job, shards, names);
}

/** Repeatable. The source tables keep their guards for as long as they keep their names. */
export async function complete(job: MoveJob, { dropSource }: ActionBody<'complete'>): Promise<void> {
  const { source, objects, excluded } = job.facts;
  const ddl = new LiveDdl(job, 'wait');
  await unguardLiveSide(job, ddl);
  for (const { detail } of await checkNewTables(job, job.facts, 'source')) job.log('warn', detail);
  await job.point('switch:complete-begun');
  await publishOutcome(job);
  await job.point('switch:complete-published');
  // Tables that stay may have triggers that call the routines.
  const unused = objects.filter(({ type }) => excluded.length === 0 || type === 'VIEW' || type === 'EVENT');
  await dropObjects(job, source.shards, unused);
  const live = (await guardedOn(job, 'source')).map(({ place }) => place);
  if (dropSource) await ddl.run(dropping(live));
  const tables = await retire(job, ddl, dropSource ? [] : live);
  await job.point('switch:complete-retired');
  await removeFences(job, ['source', 'target']);
  const databases = isReshard(job.facts)
    ? source.shards.map(({ primary, database }) => ({ server: primary, database }))
    : [];
  await job.save({
    outcome: 'completed',
    ...(tables.length + databases.length > 0 && { retired: { tables, databases } }),
  });
}
