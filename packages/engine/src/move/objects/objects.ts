import { Problem, type Shard, type Side } from '@railswitch/contract';
import { isTransient } from '@railswitch/mysql';
import { otherSide } from '../../traffic/index.ts';
import {
  type Connected,
  type Facts,
  type Layout,
  type MoveJob,
  type ObjectName,
  saveFacts,
  tableNames,
} from '../facts.ts';
import { type Moved, requalify } from './names-in-sql.ts';
import { spread } from '../spread-work.ts';
import { among, type Definition, label, ShardObjects } from './stored-objects.ts';

export function movedNames(facts: Layout & Pick<Facts, 'objects'>): Moved {
  const fold = (name: string) => (facts.foldsCase ? name.toLowerCase() : name);
  const names = new Set([...tableNames(facts), ...facts.objects.map(({ name }) => name)].map(fold));
  // The case of a routine's name never counts.
  const routines = new Set(facts.objects.filter(({ type }) => type !== 'VIEW').map(({ name }) => name.toLowerCase()));
  return { fold, has: (name) => names.has(fold(name)) || routines.has(name.toLowerCase()) };
}

export const onObjects = <T>(
  context: Connected,
  shards: Shard[],
  work: (objects: ShardObjects, shard: Shard) => Promise<T>,
) =>
  spread(
    context,
    shards.map((shard) => ({ server: shard.primary, shard })),
    ({ shard }) => ShardObjects.use(context, shard, (objects) => work(objects, shard)),
  );

export const readObjects = async (context: Connected, shard: Shard, names: ObjectName[]) =>
  names.length > 0 ? ShardObjects.use(context, shard, (objects) => objects.read(among(names))) : [];

export const sameDefinition = (a: Definition, b: Definition) => a.sql === b.sql && a.sqlMode === b.sqlMode;

/** Makes the closed side's copies equal to the originals on `from`, with events disabled. Gives the originals. */
export async function copyObjects(job: MoveJob, from: Side): Promise<Definition[]> {
  const { facts } = job;
  if (facts.objects.length === 0) return [];
  const origin = facts[from].shards[0]!;
  const moved = movedNames(facts);
  const originals = await readObjects(job, origin, facts.objects);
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
