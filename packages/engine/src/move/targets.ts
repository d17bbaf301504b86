import type { Shard, Side } from '@railswitch/contract';
import {
  isError,
  MysqlError,
  quoteId,
  quoteTable,
  quoteText,
  readTables,
  readTriggers,
  type Session,
  type Trigger,
} from '@railswitch/mysql';
import { settle, Turns } from '../async/index.ts';
import { own, type Place } from '../sync/index.ts';
import { FenceRow, type Guard, nameFor, TableTriggers } from '../traffic/index.ts';
import { type MoveJob, placeOf, placesOf, saveFacts, serversOf } from './facts.ts';
import { copyObjects } from './objects/objects.ts';
import { publishRules } from './rules.ts';
import { type Shape, shapeReader } from './shape.ts';
import { onShards, spread } from './spread-work.ts';
import { readGuards, readSide } from './triggers.ts';

export const fencesOf = (job: MoveJob, side: Side) =>
  serversOf(job.facts[side].shards).map((server) => new FenceRow(job, side, server));

export const stagingName = (job: MoveJob, table: string) => nameFor(job.id, table, 'new');
export const stagingOf = (job: MoveJob, place: Place): Place => ({ ...place, table: stagingName(job, place.table) });

/** A table gets its name only once it has its guards, so no client can ever write to it. */
function guardAndName(job: MoveJob, place: Place, guard: Guard, present: Trigger[] = []): string[] {
  const staged = stagingOf(job, place);
  return [
    ...new TableTriggers(job.id, place, present).setGuards(guard, staged),
    own(job.id, `RENAME TABLE ${quoteTable(staged)} TO ${quoteTable(place)}`),
  ];
}

/** Gives the tables that were copied under their staging names their guards and their own names. Repeatable. */
export async function nameStaged(job: MoveJob): Promise<{ flowsChanged: boolean }> {
  const { staged, target } = job.facts;
  if (staged.length === 0) return { flowsChanged: false };
  const guardFor = await readGuards(job);
  await spread(job, placesOf(target.shards, staged), (place) =>
    job.sessions.use(place.server, async (session) => {
      const { database, table } = stagingOf(job, place);
      if ((await readTables(session, database, [table])).length === 0) return;
      await session.script(
        guardAndName(job, place, guardFor('target', place), await readTriggers(session, database, [table])),
      );
    }),
  );
  await saveFacts(job, { staged: [] });
  return { flowsChanged: true };
}

/** MySQL's own message names no table, or the staging one. */
const naming = ({ server, database, table }: Place, error: unknown) =>
  error instanceof MysqlError
    ? new MysqlError(error.errno, `Cannot create table ${table} in ${database} on ${server}: ${error.message}`)
    : error;

/** Without a guard the table keeps its staging name. */
export async function createTable(job: MoveJob, place: Place, shape: Shape, guard: Guard | null): Promise<void> {
  const staged = stagingOf(job, place);
  const staging = quoteTable(staged);
  const statements = [
    `CREATE TABLE ${staging} ${shape.sql}`,
    ...(shape.defaults.length > 0 ? [own(job.id, `ALTER TABLE ${staging} ${shape.defaults.join(', ')}`)] : []),
    ...(guard ? guardAndName(job, place, guard) : []),
  ];
  try {
    await job.sessions.use(place.server, (session) => session.script(statements));
  } catch (error) {
    // Tables that a foreign key joins lock each other as they are created, and an earlier try may have been cut short.
    const leftOver = isError(error, 'table-exists') && String(error).includes(staged.table);
    if (!isError(error, 'deadlock') && !leftOver) throw naming(place, error);
    await job.sessions.use(place.server, (session) => session.run(`DROP TABLE IF EXISTS ${staging}`));
    await createTable(job, place, shape, guard);
  }
}

const defaultsOf = (session: Session, { database }: Shard) =>
  session.value(`SELECT CONCAT('COLLATE ', QUOTE(default_collation_name), IF(default_encryption = 'YES', " ENCRYPTION 'Y'", ''))
    FROM information_schema.schemata WHERE schema_name = ${quoteText(database)}`);

async function createDatabases(job: MoveJob): Promise<void> {
  const { source, target } = job.facts;
  const [defaults] = await onShards(job, source.shards.slice(0, 1), defaultsOf);
  const present = await onShards(job, target.shards, defaultsOf);
  const missing = target.shards.filter((_, at) => present[at] === null);
  if (!job.facts.newDatabases) {
    await saveFacts(job, { newDatabases: missing.map(({ primary, database }) => ({ server: primary, database })) });
  }
  await onShards(job, missing, (session, { database }) =>
    session.run(`CREATE DATABASE IF NOT EXISTS ${quoteId(database)} ${defaults ?? ''}`),
  );
}

/** Creates the target, closed to clients, and publishes rules that keep them on the source. Repeatable. */
export async function prepare(job: MoveJob): Promise<void> {
  await createDatabases(job);
  await settle(fencesOf(job, 'target').map((fence) => fence.ensure(false, 0)));
  await publishRules(job);
  const guardFor = await readGuards(job);
  const shapes = new Map<string, Promise<Shape>>();
  const readShape = await shapeReader(job, job.facts.target.shards);
  const staged = new Set(job.facts.staged);
  const origin = job.facts.source.shards[0]!;
  const missing = (await readSide(job, 'target')).filter(({ triggers }) => !triggers.guarded).map(({ place }) => place);
  // Shapes are read ahead, but a server creates one table at a time: more only set its redo log's threads spinning.
  const turns = new Map(serversOf(job.facts.target.shards).map((server) => [server, new Turns()]));
  await spread(job, missing, async (place) => {
    const reading = shapes.get(place.table) ?? readShape(placeOf(origin, place.table));
    shapes.set(place.table, reading);
    const [shape, guard] = [await reading, staged.has(place.table) ? null : guardFor('target', place)];
    await turns.get(place.server)!.take(() => createTable(job, place, shape, guard));
  });
  await copyObjects(job, 'source');
}
