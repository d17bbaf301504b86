import { type Check, Problem, type Shard, type Side } from '@railswitch/contract';
import { isTransient, quoteText, type Session, type TableName } from '@railswitch/mysql';
import { otherSide } from '../traffic/index.ts';
import { fail, warn } from './checks.ts';
import type { Connected, Facts, Layout, MoveJob, ObjectName } from './facts.ts';
import { saveFacts, serversOf, some, tableNames } from './facts.ts';
import { mentions, requalify } from './names-in-sql.ts';
import { onShards, spread } from './spread-work.ts';
import { among, type Definition, label, listObjects, ShardObjects } from './stored-objects.ts';

export const movedNames = (facts: Layout & Pick<Facts, 'objects'>) =>
  new Set([...tableNames(facts), ...facts.objects.map(({ name }) => name)]);

const onObjects = <T>(context: Connected, shards: Shard[], work: (objects: ShardObjects, shard: Shard) => Promise<T>) =>
  spread(
    context,
    shards.map((shard) => ({ server: shard.primary, shard })),
    ({ shard }) => ShardObjects.use(context, shard, (objects) => work(objects, shard)),
  );

const sameDefinition = (a: Definition, b: Definition) => a.sql === b.sql && a.sqlMode === b.sqlMode;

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
  return { found, checks };
}

/** Makes the closed side's copies equal to the originals on `from`, with events disabled. Gives the originals. */
export async function copyObjects(job: MoveJob, from: Side): Promise<Definition[]> {
  const { facts } = job;
  if (facts.objects.length === 0) return [];
  const origin = facts[from].shards[0]!;
  const moved = movedNames(facts);
  const originals = await ShardObjects.use(job, origin, (objects) => objects.read(among(facts.objects)));
  await onObjects(job, facts[otherSide(from)].shards, async (objects, shard) => {
    const present = await objects.read(among(facts.objects));
    const stillThere = among(originals);
    await objects.drop(present.filter((copy) => !stillThere(copy)));
    const wanted = originals.map((each) => ({ ...each, sql: requalify(each, origin.database, shard.database, moved) }));
    await putAll(
      objects,
      shard,
      wanted.filter((each) => !present.some((copy) => sameDefinition(copy, each) && !copy.enabled)),
    );
  });
  return originals;
}

/** A view needs the views that it reads, so those that fail are tried again while others succeed. */
async function putAll(objects: ShardObjects, shard: Shard, definitions: Definition[]): Promise<void> {
  const failed: { definition: Definition; error: Error }[] = [];
  for (const definition of definitions) {
    await objects.put(definition).catch((error: Error) => {
      if (isTransient(error)) throw error;
      failed.push({ definition, error });
    });
  }
  const [first] = failed;
  if (!first) return;
  if (failed.length < definitions.length)
    return putAll(
      objects,
      shard,
      failed.map(({ definition }) => definition),
    );
  const detail = `Cannot create ${label(first.definition)} in ${shard.database} on ${shard.primary}: ${first.error.message}`;
  throw new Problem('preflight-failed', `${detail}\nMend or drop the original, then try again.`, {
    cause: first.error,
  });
}

/** Disables first, so that no event is ever enabled on both sides. */
export async function moveEvents(job: MoveJob): Promise<void> {
  const { facts, traffic } = job;
  if (!facts.runningEvents) return;
  const running = among(facts.runningEvents.map((name) => ({ type: 'EVENT', name })));
  for (const side of [otherSide(traffic.primary), traffic.primary]) {
    const enabled = side === traffic.primary;
    await onObjects(job, facts[side].shards, async (objects) => {
      for (const event of await objects.read(running))
        if (event.enabled !== enabled) await objects.setEnabled(event, enabled);
    });
  }
  await saveFacts(job, { runningEvents: null });
}

export async function dropObjects(context: Connected, shards: Shard[], names: ObjectName[]): Promise<void> {
  if (names.length > 0) await onObjects(context, shards, (objects) => objects.drop(names));
}
