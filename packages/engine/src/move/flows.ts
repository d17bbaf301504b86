import { Problem, type Side } from '@railswitch/contract';
import { readTables, type Table } from '@railswitch/mysql';
import type { Flow } from '../sync/index.ts';
import { otherSide } from '../traffic/index.ts';
import { type Connected, type Layout, placeOf, tableNames } from './facts.ts';

/** The definitions on a side's first shard, by name. */
export async function readDefinitions(context: Connected, layout: Layout, side: Side): Promise<Map<string, Table>> {
  const { primary, database } = layout[side].shards[0]!;
  const tables = await context.sessions.use(primary, (session) => readTables(session, database, tableNames(layout)));
  return new Map(tables.map((table) => [table.table, table]));
}

export const flowId = (table: string) => `table:${table}`;

/** One flow a table, from the side that takes writes to the other. */
export async function flowsFrom(context: Connected, layout: Layout, from: Side): Promise<Flow[]> {
  const to = otherSide(from);
  const definitions = await readDefinitions(context, layout, from);
  return layout.tables.map(({ name, ...keys }) => {
    const table = definitions.get(name);
    if (!table) throw tableGone(layout, from, name);
    const places = (side: Side) => layout[side].shards.map((shard) => placeOf(shard, name));
    const sources = keys[from] ? places(from) : places(from).slice(0, 1);
    const targets = places(to);
    return {
      id: flowId(name),
      name,
      sources,
      targets,
      table,
      targetTable: table,
      columns: table.columns.filter(({ generated }) => !generated).map((source) => ({ source, target: source })),
      computed: table.columns.filter(({ generated }) => generated === 'stored'),
      sourceShardKey: sources.length > 1 ? keys[from] : undefined,
      targetShardKey: targets.length > 1 ? keys[to] : undefined,
    };
  });
}

export const tableGone = (layout: Layout, side: Side, table: string) =>
  new Problem(
    'source-changed',
    `Table ${table} was dropped or renamed in keyspace ${layout[side].keyspace}. The other side keeps its copy. ` +
      'Put the table back and retry, or abort and start again without it.',
  );
