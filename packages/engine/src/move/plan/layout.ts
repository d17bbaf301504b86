import {
  type Keyspace,
  type MoveTablesRequest,
  Problem,
  requirePassed,
  type ReshardRequest,
  type Shard,
} from '@railswitch/contract';
import { readTables, sameSpan, groupBy } from '@railswitch/mysql';
import type { Context } from '../../kind/index.ts';
import { checkDatabases } from '../../registry/index.ts';
import { fail } from '../../preflight/index.ts';
import { tablesOf } from './check-tables.ts';
import { type Layout, type MovedTable, some } from '../facts.ts';

/** Finds a name as it was typed, or else the only one that differs from it in letter case. */
function finder(names: string[]): (typed: string) => string | undefined {
  const alike = groupBy(names, (name) => name.toLowerCase());
  return (typed) => {
    const found = alike.get(typed.toLowerCase()) ?? [];
    return found.length === 1 ? found[0] : found.find((name) => name === typed);
  };
}

/** Gives each table its key on each side that is sharded, with the column spelt as the table has it. */
async function withShardKeys(
  context: Context,
  { primary, database }: Shard,
  names: string[],
  sharded: Partial<Record<'source' | 'target', Keyspace>>,
): Promise<MovedTable[]> {
  const tables: MovedTable[] = names.map((name) => ({ name }));
  if (!sharded.source && !sharded.target) return tables;
  const definitions = await context.sessions.use(primary, (session) => readTables(session, database, names));
  const columns = new Map(definitions.map((each) => [each.table, finder(each.columns.map(({ name }) => name))]));
  for (const side of ['source', 'target'] as const) {
    const keyspace = sharded[side];
    if (!keyspace) continue;
    const keys = new Map(Object.entries(keyspace.shardKeys));
    const [keyed, whole] = [finder([...keys.keys()]), finder(keyspace.referenceTables)];
    for (const table of tables) {
      const key = keys.get(keyed(table.name) ?? '');
      if (key) table[side] = { ...key, column: columns.get(table.name)?.(key.column) ?? key.column };
    }
    const unplaced = tables.filter((table) => !table[side] && !whole(table.name)).map(({ name }) => name);
    const detail = `Keyspace ${keyspace.name} has no sharding key for ${some(unplaced)}.`;
    const remedy =
      "Add each table to the keyspace's shardKeys, or to its referenceTables to keep it whole on every shard.";
    if (unplaced.length > 0) requirePassed([fail('shard-key', detail, remedy)]);
  }
  return tables;
}

const refuse = (detail: string) => new Problem('preflight-failed', detail);

export async function moveLayout(request: MoveTablesRequest, context: Context): Promise<Layout> {
  const [source, target] = [
    await context.registry.keyspace(request.source),
    await context.registry.keyspace(request.target),
  ];
  if (source.name === target.name)
    throw refuse(`The source and the target are both ${source.name}. To change its shards, reshard it.`);
  const present = await tablesOf(context, source.shards);
  const find = finder(present);
  const resolve = (typed: string[]) => {
    const unknown = typed.filter((name) => !find(name));
    if (unknown.length === 0) return new Set(typed.map((name) => find(name)!));
    throw refuse(
      `Keyspace ${source.name} has no table ${some(unknown)}. Views move only with all tables. Its tables are: ${some(present) || 'none'}.`,
    );
  };
  const excluded = resolve(request.exclude);
  const names = [...(request.tables === 'all' ? present : resolve(request.tables))].filter(
    (name) => !excluded.has(name),
  );
  if (names.length === 0)
    throw refuse(`That leaves no table of keyspace ${source.name} to move. Check its databases, and what is excluded.`);
  const ifSharded = (keyspace: Keyspace) => (keyspace.shards.length > 1 ? keyspace : undefined);
  return {
    source: { keyspace: source.name, shards: source.shards },
    target: { keyspace: target.name, shards: target.shards },
    bystanders: [],
    tables: await withShardKeys(context, source.shards[0]!, names, {
      source: ifSharded(source),
      target: ifSharded(target),
    }),
    whole: request.tables === 'all',
    excluded: [...excluded],
  };
}

export async function reshardLayout(request: ReshardRequest, context: Context): Promise<Layout> {
  const keyspace = await context.registry.keyspace(request.keyspace);
  const { sourceShards: ranges, targetShards: targets } = request;
  const matches = (range: string, shard: Shard) => sameSpan([range], [shard.range]);
  const unknown = ranges.filter((range) => !keyspace.shards.some((shard) => matches(range, shard)));
  if (unknown.length > 0) {
    throw refuse(
      `Keyspace ${keyspace.name} has no shard ${some(unknown)}. Its shards are: ${some(keyspace.shards.map(({ range }) => range))}.`,
    );
  }
  const sources = keyspace.shards.filter((shard) => ranges.some((range) => matches(range, shard)));
  const bystanders = keyspace.shards.filter((shard) => !sources.includes(shard));
  if (
    !sameSpan(
      sources.map(({ range }) => range),
      targets.map(({ range }) => range),
    )
  ) {
    const given = some(targets.map(({ range }) => range));
    throw refuse(
      `The target shards (${given}) must cover exactly the source shards (${some(ranges)}), with no gap or overlap.`,
    );
  }
  // What the keyspace would refuse at completion must be refused before anything is copied.
  checkDatabases([...bystanders, ...targets]);
  for (const server of new Set(targets.flatMap(({ primary, replica, rdonly }) => [primary, ...replica, ...rdonly]))) {
    await context.registry.server(server);
  }
  const names = await tablesOf(context, sources);
  if (names.length === 0)
    throw refuse(`Those shards of keyspace ${keyspace.name} have no tables. Edit the keyspace's shards instead.`);
  const ifSharded = (shards: Shard[]) => (shards.length + bystanders.length > 1 ? keyspace : undefined);
  return {
    source: { keyspace: keyspace.name, shards: sources },
    target: { keyspace: keyspace.name, shards: targets },
    bystanders,
    tables: await withShardKeys(context, sources[0]!, names, {
      source: ifSharded(sources),
      target: ifSharded(targets),
    }),
    whole: true,
    excluded: [],
  };
}
