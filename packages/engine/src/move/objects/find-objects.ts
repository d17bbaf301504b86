import type { Check } from '@railswitch/contract';
import { quoteText, type Session, type TableName } from '@railswitch/mysql';
import { fail, warn } from '../../preflight/index.ts';
import { type Connected, type Layout, type ObjectName, serversOf, some } from '../facts.ts';
import { mentions } from './names-in-sql.ts';
import { movedNames, onObjects, sameDefinition } from './objects.ts';
import { onShards } from '../spread-work.ts';
import { among, type Definition, label, listObjects, ShardObjects } from './stored-objects.ts';

/** Which tables and views each view of the server reads. */
export async function readViewUsage(session: Session, where: string): Promise<{ view: TableName; reads: TableName }[]> {
  const rows = await session.rows(
    `SELECT view_schema, view_name, table_schema, table_name FROM information_schema.view_table_usage WHERE ${where}`,
  );
  const name = (database?: string | null, table?: string | null) => ({ database: database ?? '', table: table ?? '' });
  return rows.map((row) => ({ view: name(row[0], row[1]), reads: name(row[2], row[3]) }));
}

/** The source's views that read a table which a target server would lack. */
async function strandedViews(context: Connected, layout: Layout, all: ObjectName[]): Promise<string[]> {
  const { primary, database } = layout.source.shards[0]!;
  const moved = movedNames({ ...layout, objects: all });
  const usage = await context.sessions.use(primary, (session) =>
    readViewUsage(session, `view_schema = ${quoteText(database)}`),
  );
  const stranded = usage.filter(({ reads }) => reads.database === database && !moved.has(reads.table));
  for (const use of usage.filter(({ reads }) => reads.database !== database)) {
    const exists = `SELECT 1 FROM information_schema.tables
      WHERE table_schema = ${quoteText(use.reads.database)} AND table_name = ${quoteText(use.reads.table)}`;
    for (const server of serversOf(layout.target.shards)) {
      if (!(await context.sessions.use(server, (session) => session.value(exists)))) stranded.push(use);
    }
  }
  return stranded.map(({ view }) => view.table);
}

/** What a target server's settings would keep from being created or from running. */
async function checkSettings(context: Connected, server: string, objects: Definition[]): Promise<Check[]> {
  const [[scheduler, trusted] = []] = await context.sessions.use(server, (session) =>
    session.rows(`SELECT @@event_scheduler, @@log_bin_trust_function_creators OR EXISTS (
      SELECT 1 FROM information_schema.user_privileges
      WHERE privilege_type = 'SUPER' AND REPLACE(grantee, '''', '') = CURRENT_USER())`),
  );
  const problems = [
    scheduler !== 'ON' &&
      objects.some(({ enabled }) => enabled) &&
      'Its event_scheduler is off, so the events that move will not run there.',
    trusted === '0' &&
      objects.some(({ type }) => type === 'FUNCTION') &&
      'It may refuse to create functions until log_bin_trust_function_creators is on.',
  ];
  return problems.flatMap((detail) => (detail ? warn('objects', detail, undefined, server) : []));
}

/** The source's views, routines and events that move, besides `known` ones, with what is wrong about the rest. */
export async function findObjects(context: Connected, layout: Layout, known: ObjectName[]) {
  const first = layout.source.shards[0]!;
  const isKnown = among(known);
  const listed = layout.whole
    ? (await onShards(context, [first], (session) => listObjects(session, first.database))).flat()
    : [];
  if (listed.every(isKnown)) return { found: [], checks: [] };

  const fresh = await ShardObjects.use(context, first, (objects) => objects.read((object) => !isKnown(object)));
  const staying = new Set([...layout.excluded, ...(await strandedViews(context, layout, listed))]);
  const uses = fresh.map((object) => ({ name: object.name, names: mentions(object, first.database) }));
  for (const name of staying) for (const use of uses) if (use.names.has(name)) staying.add(use.name);

  const checks: Check[] = [];
  const left = fresh.filter(({ name }) => staying.has(name)).map(label);
  if (left.length > 0)
    checks.push(warn('objects', `These stay behind, as they use tables that do not move: ${some(left)}.`));
  const moving = fresh.filter(({ name }) => !staying.has(name));
  const hidden = moving.filter(({ sql }) => !sql).map(label);
  if (hidden.length > 0) {
    checks.push(fail('objects', `The account may not read ${some(hidden)}.`, 'Grant it SHOW_ROUTINE.', first.primary));
  }

  // A routine that every target has already is neither made nor removed.
  const there = await onObjects(context, layout.target.shards, (objects) => objects.read(among(moving)));
  const shared = (object: Definition) =>
    /FUNCTION|PROCEDURE/.test(object.type) && there.every((all) => all.some((each) => sameDefinition(each, object)));
  const found = moving.filter((object) => !shared(object));
  const clashes = [...new Set(there.flat().filter(among(found)).map(label))];
  if (clashes.length > 0) {
    checks.push(fail('name-clash', `The target already has ${some(clashes)}.`, 'Drop or rename them there.'));
  }
  for (const server of serversOf(layout.target.shards)) checks.push(...(await checkSettings(context, server, found)));
  return { found, checks };
}
