import type { Check, Side } from '@railswitch/contract';
import { listTables, quoteText, readEvents, readRoutines, readTriggers } from '@railswitch/mysql';
import { fail, warn } from '../../preflight/index.ts';
import { isOurs } from '../../registry/index.ts';
import { type Connected, type Layout, type ObjectName, some, tableNames } from '../facts.ts';
import { readViewUsage } from '../objects/find-objects.ts';
import { mentions } from '../objects/names-in-sql.ts';
import { movedNames } from '../objects/objects.ts';
import { onShards } from '../spread-work.ts';
import { listObjects } from '../objects/stored-objects.ts';

type Moving = Layout & { objects: ObjectName[] };

/** What would be parted from the tables that it works on: triggers either way round, and other objects that stay. */
export async function checkDependents(context: Connected, layout: Moving, from: Side, to: Side): Promise<Check[]> {
  const namesIn = async (side: Side) => {
    const [names] = await onShards(context, layout[side].shards.slice(0, 1), async (session, { database }) => [
      ...(await listTables(session, database)),
      ...(await listObjects(session, database)).map(({ name }) => name),
    ]);
    return new Set(names);
  };
  const { primary, database } = layout[from].shards[0]!;
  const moved = movedNames(layout);
  const tables = new Set(tableNames(layout));
  const [here, there] = [await namesIn(from), await namesIn(to)];
  const [triggers, routines, events, usage] = await context.sessions.use(primary, (session) =>
    Promise.all([
      readTriggers(session, database),
      readRoutines(session, database),
      readEvents(session, database),
      readViewUsage(session, `table_schema = ${quoteText(database)}`),
    ]),
  );

  const checks = triggers.flatMap(({ name, table, body, sqlMode }) => {
    if (isOurs(name)) return [];
    const parted = [...mentions({ sql: body, sqlMode }, database)].filter((used) =>
      tables.has(table) ? here.has(used) && !moved.has(used) && !there.has(used) : tables.has(used),
    );
    if (parted.length === 0) return [];
    const detail = tables.has(table)
      ? `Trigger ${name} on ${table} uses ${some(parted)}, which the other side would lack.`
      : `Trigger ${name} on ${table}, which stays, uses ${some(parted)}.`;
    const remedy = 'Move those tables together, create the missing routines or views there, or drop the trigger.';
    return fail('triggers', detail, remedy, primary);
  });
  const views = usage.filter(
    ({ view, reads }) => tables.has(reads.table) && !(view.database === database && moved.has(view.table)),
  );
  const callers = [...routines, ...events].filter(
    ({ name, definition }) =>
      !moved.has(name) && [...mentions({ sql: definition, sqlMode: '' }, database)].some((used) => tables.has(used)),
  );
  const names = new Set([
    ...views.map(({ view }) => `${view.database}.${view.table}`),
    ...callers.map(({ name }) => name),
  ]);
  const detail = `These views, routines and events stay, and will stop working without the tables that move: ${some([...names])}.`;
  return names.size > 0 && from === 'source' ? [...checks, warn('dependents', detail, primary)] : checks;
}
