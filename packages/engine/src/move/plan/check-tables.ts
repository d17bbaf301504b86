import type { Check, Shard, Side } from '@railswitch/contract';
import { listTables, quoteText, readTables, shardKeyRefusal, type Table } from '@railswitch/mysql';
import { settle } from '../../async/index.ts';
import { checkTable, fail, warn } from '../../preflight/index.ts';
import { isOurs } from '../../registry/index.ts';
import { type Connected, isReshard, type Layout, serversOf, some, tableNames } from '../facts.ts';
import { onShards } from '../spread-work.ts';

const LARGEST_REFERENCE_ROWS = 1_000_000;

/** The tables that any of the shards has, other than those of workflows. */
export async function tablesOf(context: Connected, shards: Shard[]): Promise<string[]> {
  const found = await onShards(context, shards, (session, { database }) => listTables(session, database));
  return [...new Set(found.flat())].filter((name) => !isOurs(name));
}

export const shapeOf = (table: Table | undefined) => JSON.stringify([table?.columns, table?.indexes]);

/** The source's tables with their sizes summed over its shards, which must all define them alike. */
export async function inspectTables(context: Connected, layout: Layout): Promise<{ tables: Table[]; checks: Check[] }> {
  const { shards } = layout.source;
  const perShard = await onShards(context, shards, async (session, { database }) => {
    const tables = await readTables(session, database, tableNames(layout));
    return new Map(tables.map((table) => [table.table, table]));
  });
  const checks: Check[] = [];
  const tables = layout.tables.flatMap(({ name, source }) => {
    const parts = perShard.map((each) => each.get(name));
    const [first] = parts;
    const odd = shards[parts.findIndex((part) => !part || shapeOf(part) !== shapeOf(first))];
    if (odd) {
      const detail = `Table ${name} is missing from shard ${odd.range}, or is not defined there as on shard ${shards[0]!.range}.`;
      checks.push(fail('definitions', detail, 'Give it the same columns and indexes on every shard.', odd.primary));
    }
    const sum = (size: 'rowsEstimated' | 'dataBytes' | 'indexBytes') =>
      (source ? parts : [first]).reduce((total, part) => total + (part?.[size] ?? 0), 0);
    return first
      ? { ...first, rowsEstimated: sum('rowsEstimated'), dataBytes: sum('dataBytes'), indexBytes: sum('indexBytes') }
      : [];
  });
  return { tables, checks: [...checks, ...checkShapes(layout, tables)] };
}

/** Whether each table can be moved and sharded. Both sides' keys count, as rows may flow either way. */
export function checkShapes(layout: Layout, tables: Table[]): Check[] {
  const keys = new Map(layout.tables.map((table) => [table.name, table]));
  return tables.flatMap((table) => {
    const sharding = (side: Side): Check[] => {
      const key = keys.get(table.table)?.[side];
      if (layout[side].shards.length === 1) return [];
      if (!key) {
        const detail = `Reference table ${table.table} has about ${table.rowsEstimated} rows, and every shard gets them all.`;
        return side === 'target' && table.rowsEstimated > LARGEST_REFERENCE_ROWS ? [warn('shard-key', detail)] : [];
      }
      const column = table.columns.find(({ name }) => name === key.column);
      const refusal = column ? shardKeyRefusal(column, key.function) : `It has no column ${key.column}.`;
      if (refusal) {
        const remedy = `Change the column, or the table's entry in the shardKeys of keyspace ${layout[side].keyspace}.`;
        return [fail('shard-key', `Table ${table.table} cannot be sharded. ${refusal}`, remedy)];
      }
      const counter = table.columns.find(({ autoIncrement }) => autoIncrement)?.name;
      const local = table.indexes.filter(
        ({ unique, parts }) => unique && !parts.some((part) => part.column === key.column || part.column === counter),
      );
      const detail = `On ${table.table}, the unique key ${some(local.map(({ name }) => name))} lacks the sharding key, so it holds only within each shard. Equal values on two shards stop the stream back.`;
      return side === 'target' && local.length > 0 ? [warn('shard-key', detail)] : [];
    };
    return [...checkTable(table), ...sharding('source'), ...sharding('target')];
  });
}

/** These settings would refuse such a table, or give its copy a column that the original lacks. */
export async function checkPrimaryKeySettings(context: Connected, layout: Layout, tables: Table[]): Promise<Check[]> {
  const lacking = tables
    .filter(({ indexes }) => !indexes.some(({ name }) => name === 'PRIMARY'))
    .map(({ table }) => table);
  const checks = (lacking.length > 0 ? serversOf(layout.target.shards) : []).map(async (server) => {
    const setting = await context.sessions.use(server, (session) =>
      session.value(`SHOW VARIABLES WHERE value = 'ON'
        AND variable_name IN ('sql_require_primary_key', 'sql_generate_invisible_primary_key')`),
    );
    const detail = `${setting} is on, and these tables have no primary key: ${some(lacking)}.`;
    return setting ? [fail('primary-key', detail, 'Give them one, or turn that setting off.', server)] : [];
  });
  return (await settle(checks)).flat();
}

/** These settings decide which words a FULLTEXT index holds, and so which rows a search finds. */
export async function checkFullTextSettings(context: Connected, layout: Layout, tables: Table[]): Promise<Check[]> {
  const searched = tables
    .filter(({ indexes }) => indexes.some(({ type }) => type === 'fulltext'))
    .map(({ table }) => table);
  if (searched.length === 0) return [];
  const read = (server: string) =>
    context.sessions.use(server, (session) =>
      session.rows(`SHOW GLOBAL VARIABLES WHERE variable_name IN ('innodb_ft_min_token_size', 'innodb_ft_max_token_size',
        'ngram_token_size', 'innodb_ft_enable_stopword', 'innodb_ft_server_stopword_table')`),
    );
  const first = layout.source.shards[0]!.primary;
  const wanted = await read(first);
  const checks = serversOf([...layout.source.shards, ...layout.target.shards]).map(async (server) => {
    const present = new Set((await read(server)).map((row) => row.join()));
    const odd = wanted.filter((row) => !present.has(row.join())).map(([name, value]) => `${name} = '${value}'`);
    const detail = `Its full-text settings are not those of ${first}, so searches of ${some(searched)} would find other rows.`;
    return odd.length > 0 ? [fail('full-text', detail, `Set ${odd.join(', ')} there.`, server)] : [];
  });
  return (await settle(checks)).flat();
}

/** Tables, triggers and constraints have names that are unique in a database. */
export async function checkNameClashes(context: Connected, layout: Layout): Promise<Check[]> {
  const namesIn = (database: string) => {
    const text = (column: string) => `CONVERT(${column} USING utf8mb4) COLLATE utf8mb4_bin`;
    return `SELECT 'table', ${text('IF(@@lower_case_table_names, LOWER(table_name), table_name)')}, ${text('table_name')}
        FROM information_schema.tables WHERE table_schema = ${quoteText(database)}
      UNION ALL SELECT 'trigger', ${text('LOWER(trigger_name)')}, ${text('event_object_table')}
        FROM information_schema.triggers WHERE trigger_schema = ${quoteText(database)}
      UNION ALL SELECT ${text('LOWER(constraint_type)')}, ${text('LOWER(constraint_name)')}, ${text('table_name')}
        FROM information_schema.table_constraints
        WHERE table_schema = ${quoteText(database)} AND constraint_type IN ('FOREIGN KEY', 'CHECK')`;
  };
  const moved = new Set(tableNames(layout));
  const { source, target } = layout;
  const [sourceRows = []] = await onShards(context, source.shards.slice(0, 1), (session, { database }) =>
    session.rows(namesIn(database)),
  );
  const wanted = new Set(
    sourceRows.filter(([, , table]) => moved.has(table ?? '')).map(([kind, name]) => `${kind} ${name}`),
  );
  const checks = await onShards(context, target.shards, async (session, { database, primary }) => {
    const taken = (await session.rows(namesIn(database)))
      .map(([kind, name]) => `${kind} ${name}`)
      .filter((name) => wanted.has(name));
    const remedy = 'Drop or rename them there, or leave those tables out.';
    return taken.length > 0
      ? [fail('name-clash', `Database ${database} already has ${some(taken)}.`, remedy, primary)]
      : [];
  });
  return checks.flat().slice(0, 3);
}

/** Tables that appeared since the plan on the side that is being left. A reshard would lose them with their shard. */
export async function checkNewTables(context: Connected, layout: Layout, from: Side): Promise<Check[]> {
  if (!isReshard(layout) && !(layout.whole && from === 'source')) return [];
  const known = new Set([...tableNames(layout), ...layout.excluded]);
  const fresh = (await tablesOf(context, layout[from].shards)).filter((name) => !known.has(name));
  if (fresh.length === 0) return [];
  const detail = `These tables of the ${from} are no part of the workflow, and do not move: ${some(fresh)}.`;
  return [
    isReshard(layout) ? fail('new-tables', detail, 'Drop them, or start a new reshard.') : warn('new-tables', detail),
  ];
}
