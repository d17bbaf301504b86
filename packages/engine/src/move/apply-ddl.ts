import { isDeepStrictEqual } from 'node:util';
import { Problem, requirePassed, roles } from '@railswitch/contract';
import {
  Cursor,
  errno,
  ifError,
  isTransient,
  quoteTable,
  readTables,
  renderTokens,
  statementEffect,
  type Table,
  tokenize,
} from '@railswitch/mysql';
import { sleep } from '../async/index.ts';
import { own, type Place, type SourceDdl } from '../sync/index.ts';
import { type Guard, otherSide } from '../traffic/index.ts';
import { checkForeignKeys } from './plan/check-foreign-keys.ts';
import { checkShapes, shapeOf } from './plan/check-tables.ts';
import { type MoveJob, placeOf } from './facts.ts';
import { tableGone } from './flows.ts';
import { LiveDdl } from './live-ddl.ts';
import { onShards, spread } from './spread-work.ts';
import { type Shape, shapeReader } from './shape.ts';
import { createTable, nameStaged } from './targets.ts';
import { readGuards, readPlaces } from './triggers.ts';

const LOOK_EVERY_MS = 500;

interface Wanted {
  shape: Shape;
  readShape: (place: Place) => Promise<Shape>;
}

/** The table's definition once every shard has the same: DDL reaches them one after another. */
async function agreedDefinition(job: MoveJob, name: string): Promise<Table> {
  const from = job.traffic.primary;
  for (let waited = false; ; waited = true) {
    const tables = await onShards(job, job.facts[from].shards, async (session, { database }) => {
      const [table] = await readTables(session, database, [name]);
      if (!table) throw tableGone(job.facts, from, name);
      return table;
    });
    if (new Set(tables.map(shapeOf)).size === 1) return tables[0]!;
    if (!waited) job.log('warn', `Waiting until every shard of the ${from} defines ${name} alike`);
    await sleep(LOOK_EVERY_MS, job.signal);
  }
}

/** The statement aimed at `place`, if it alters that table and no other. */
function aimedAt(place: Place, { sql, database }: SourceDdl): string | null {
  const effect = statementEffect(sql, database);
  const cursor = new Cursor(tokenize(sql));
  const alters = cursor.take('ALTER', 'TABLE') || (cursor.seek('INDEX') && cursor.seek('ON'));
  const head = cursor.tokens.slice(0, cursor.position);
  const alone = effect.type === 'ddl' && effect.tables.length === 1;
  if (!alone || !alters || cursor.tableName(database)?.table !== place.table) return null;
  return `${renderTokens(head)} ${quoteTable(place)} ${renderTokens(cursor.rest())}`;
}

/** Replays the statement, which keeps the rows. Where that does not give the source's definition, starts the table anew. */
async function reshape(
  job: MoveJob,
  place: Place,
  { shape, readShape }: Wanted,
  guard: Guard,
  ddl: SourceDdl,
): Promise<void> {
  const run = (statements: string[]) => new LiveDdl(job, 'wait').run([{ place, statements }]);
  const matches = () =>
    readShape(place).then((present) => isDeepStrictEqual(present, shape), ifError(['no-such-table'], false));
  if (await matches()) return;
  const replay = aimedAt(place, ddl);
  await run(replay ? [own(job.id, replay)] : []).catch((error: unknown) => {
    if (isTransient(error) || errno(error) === undefined) throw error;
  });
  if (await matches()) return;
  const what = `${place.database}.${place.table} on ${place.server}`;
  if (roles.some((role) => job.traffic[role] !== job.traffic.primary)) {
    const remedy = 'Send the read roles to the side that takes writes, then retry.';
    throw new Problem(
      'source-changed',
      `${what} must be copied anew to match its source, but it serves reads. ${remedy}`,
    );
  }
  job.log('warn', `${what} is copied anew, with its source's definition`);
  await run([`DROP TABLE IF EXISTS ${quoteTable(place)}`]);
  await createTable(job, place, shape, guard);
}

/** Makes the closed side's definitions equal to the present ones of the side that takes writes. */
export async function applyDdl(job: MoveJob, ddl: SourceDdl): Promise<void> {
  await nameStaged(job);
  const { facts } = job;
  const [from, to] = [job.traffic.primary, otherSide(job.traffic.primary)];
  const readShape = await shapeReader(job, [...facts.source.shards, ...facts.target.shards]);
  for (const { name } of ddl.flows) {
    const table = await agreedDefinition(job, name);
    requirePassed([...checkShapes(facts, [table]), ...(await checkForeignKeys(job, facts, from))]);
    const shape = await readShape(placeOf(facts[from].shards[0]!, name));
    const guardFor = await readGuards(job);
    const places = facts[to].shards.map((shard) => placeOf(shard, name));
    await spread(job, places, (place) => reshape(job, place, { shape, readShape }, guardFor(to, place), ddl));
    const copies = await readPlaces(job, facts[to].shards, [name]);
    // Own triggers may name a column that is gone. The next switch brings the present ones.
    const guarding = copies.map(({ place, triggers }) => ({ place, ...triggers.guard(guardFor(to, place), []) }));
    await new LiveDdl(job, 'wait').run(guarding);
  }
}
