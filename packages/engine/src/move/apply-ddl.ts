import { Problem, requirePassed, roles, type Side } from '@railswitch/contract';
import { Cursor, errno, isTransient, quoteTable, renderTokens, statementEffect, tokenize } from '@railswitch/mysql';
import { sleep } from '../async/index.ts';
import { own, type Place } from '../sync/index.ts';
import { otherSide } from '../traffic/index.ts';
import type { SourceDdl } from '../workflow/kind.ts';
import { checkForeignKeys } from './check-foreign-keys.ts';
import { checkShapes } from './check-tables.ts';
import { type MoveJob, placesOf } from './facts.ts';
import { readDefinitions, tableGone } from './flows.ts';
import { LiveDdl } from './live-ddl.ts';
import { spread } from './spread-work.ts';
import { createGuarded, readShape } from './targets.ts';

const NO_SUCH_TABLE = 1146;
const LOOK_EVERY_MS = 500;

/** The table's definition once every shard has the same: DDL reaches them one after another. */
async function agreedShape(job: MoveJob, from: Side, table: string): Promise<string> {
  for (let waited = false; ; waited = true) {
    const shapes = await spread(job, placesOf(job.facts[from].shards, [table]), (place) => readShape(job, place));
    if (new Set(shapes).size === 1) return shapes[0]!;
    if (!waited) job.log('warn', `Waiting until every shard of the ${from} defines ${table} alike`);
    await sleep(LOOK_EVERY_MS, job.signal);
  }
}

/** The statement aimed at `place`, if it alters just that table's definition. */
function aimedAt(place: Place, { sql, database }: SourceDdl): string | null {
  const cursor = new Cursor(tokenize(sql));
  const alters =
    cursor.take('ALTER', 'TABLE') || (cursor.takeAny('CREATE', 'DROP') && cursor.seek('INDEX') && cursor.seek('ON'));
  const head = cursor.tokens.slice(0, cursor.position);
  if (!alters || cursor.tableName(database)?.table !== place.table) return null;
  const effect = statementEffect(sql, database);
  if (effect.type !== 'ddl' || effect.tables.length > 1) return null;
  return `${renderTokens(head)} ${quoteTable(place)} ${renderTokens(cursor.rest())}`;
}

/** Replays the statement, which keeps the rows. Where that does not give the source's definition, starts the table anew. */
async function reshape(job: MoveJob, place: Place, shape: string, ddl: SourceDdl): Promise<void> {
  const side = otherSide(job.traffic.primary);
  const live = new LiveDdl(job, 'wait');
  const present = () =>
    readShape(job, place).catch((error: unknown) => (errno(error) === NO_SUCH_TABLE ? null : Promise.reject(error)));
  if ((await present()) === shape) return;
  const replay = aimedAt(place, ddl);
  await live.run([{ place, statements: replay ? [own(job.id, replay)] : [] }]).catch((error: unknown) => {
    if (isTransient(error) || errno(error) === undefined) throw error;
  });
  if ((await present()) === shape) return;
  if (roles.some((role) => job.traffic[role] === side)) {
    const detail = `${place.database}.${place.table} on ${place.server} must be copied anew to match its changed source, but it serves reads.`;
    throw new Problem('source-changed', `${detail} Send the read roles to the side that takes writes, then retry.`);
  }
  job.log('warn', `${place.database}.${place.table} on ${place.server} is copied anew, with its source's definition`);
  await live.run([{ place, statements: [`DROP TABLE IF EXISTS ${quoteTable(place)}`] }]);
  await createGuarded(job, side, place, shape);
}

/** Makes the closed side's definitions equal to the present ones of the side that takes writes. */
export async function applyDdl(job: MoveJob, ddl: SourceDdl): Promise<void> {
  const { facts } = job;
  const from = job.traffic.primary;
  const definitions = await readDefinitions(job, facts, from);
  const tables = ddl.flows.map(({ name }) => {
    const table = definitions.get(name);
    if (!table) throw tableGone(facts, from, name);
    return table;
  });
  requirePassed([...checkShapes(facts, tables), ...(await checkForeignKeys(job, facts, from))]);
  for (const { name } of ddl.flows) {
    const shape = await agreedShape(job, from, name);
    await spread(job, placesOf(facts[otherSide(from)].shards, [name]), (place) => reshape(job, place, shape, ddl));
  }
}
