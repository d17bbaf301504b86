import { type Keyspace, Problem, type TableDetail, type TableSummary } from '@railswitch/contract';
import { quoteText, readTables, type Session, showCreateTable, type Table } from '@railswitch/mysql';
import { withSession } from './connect.ts';
import { isOurs } from './keyspaces.ts';
import type { Registry } from './registry.ts';

/** Visits each primary once, with the databases that the keyspace has on it. */
export function onPrimaries<T>(
  registry: Registry,
  { shards }: Keyspace,
  work: (session: Session, databases: string[]) => Promise<T>,
): Promise<T[]> {
  return Promise.all(
    [...new Set(shards.map(({ primary }) => primary))].map(async (server) => {
      const databases = shards.filter(({ primary }) => primary === server).map(({ database }) => database);
      return withSession(await registry.endpoint(server), (session) => work(session, databases));
    }),
  );
}

export const noSuchTable = (keyspace: string, table: string): Problem =>
  new Problem('not-found', `The keyspace ${keyspace} has no table named ${table}. Check its spelling and letter case.`);

function summarise({ table, columns, indexes }: Table): TableSummary {
  const primary = indexes.find(({ name }) => name === 'PRIMARY')?.parts.map(({ column }) => column) ?? [];
  return {
    name: table,
    rowsEstimated: 0,
    bytes: 0,
    columns: columns.map(({ name, columnType, nullable }) => ({
      name,
      type: columnType,
      nullable,
      primary: primary.includes(name),
    })),
  };
}

/** Definitions come from the first shard, and sizes from all of them. */
async function survey(registry: Registry, keyspace: Keyspace, only?: string): Promise<TableDetail[]> {
  const [first] = keyspace.shards;
  if (!first) return [];
  const defined = withSession(await registry.endpoint(first.primary), async (session) => {
    const tables = await readTables(session, first.database, only === undefined ? undefined : [only]);
    const create = only !== undefined && tables[0] ? await showCreateTable(session, tables[0]) : '';
    return new Map(
      tables.filter(({ table }) => !isOurs(table)).map((table) => [table.table, { ...summarise(table), create }]),
    );
  });
  const sized = onPrimaries(registry, keyspace, (session, databases) =>
    session.rows(
      `SELECT table_name, table_rows, data_length + index_length FROM information_schema.tables
       WHERE table_schema IN (${databases.map(quoteText).join()}) ${only === undefined ? '' : `AND table_name = ${quoteText(only)}`}`,
    ),
  );
  const [tables, sizes] = await Promise.all([defined, sized]);
  for (const [name, rows, bytes] of sizes.flat()) {
    const table = tables.get(name ?? '');
    if (!table) continue;
    table.rowsEstimated += Number(rows);
    table.bytes += Number(bytes);
  }
  return [...tables.values()];
}

export async function browseTables(registry: Registry, keyspace: string): Promise<TableSummary[]> {
  return (await survey(registry, await registry.keyspace(keyspace))).map(({ create: _create, ...summary }) => summary);
}

export async function browseTable(registry: Registry, keyspace: string, table: string): Promise<TableDetail> {
  const [found] = await survey(registry, await registry.keyspace(keyspace), table);
  if (!found) throw noSuchTable(keyspace, table);
  return found;
}
