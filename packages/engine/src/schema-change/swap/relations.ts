import { Problem } from '@railswitch/contract';
import {
  createTriggerSql,
  type ForeignKey,
  quoteId,
  quoteTable,
  readForeignKeys,
  readTables,
  readTriggers,
  type Session,
  type Table,
  type TableName,
  type Trigger,
  sameName,
} from '@railswitch/mysql';
import { own } from '../../sync/index.ts';
import { foreignKeySql, pinIndexSql, placeKey, sameTable } from '../shape.ts';
import { renameOf, type Swap } from '../steps.ts';

export interface IndexedKey extends ForeignKey {
  /** The child's secondary indexes on exactly the key's columns. */
  indexes: string[];
}

/** What RENAME would leave with the retired table, and so has to be dropped before it and made again after it. */
export interface Relations {
  foreignKeys: IndexedKey[];
  triggers: Trigger[];
}

/** Before a server's swap, and after it. */
export interface BothRelations {
  current: Relations;
  wanted: Relations;
}

export const touching = (foreignKeys: ForeignKey[], tables: TableName[]): ForeignKey[] =>
  foreignKeys.filter(({ child, parent }) =>
    tables.some((table) => sameTable(table, child) || sameTable(table, parent)),
  );

export const distinctTables = (tables: TableName[]): TableName[] => [
  ...new Map(tables.map(({ database, table }) => [quoteTable({ database, table }), { database, table }])).values(),
];

/** Runs a catalog query for each database among the tables. */
export async function perDatabase<T>(
  tables: TableName[],
  read: (database: string, names: string[]) => Promise<T[]>,
): Promise<T[]> {
  const databases = [...new Set(tables.map(({ database }) => database))];
  const names = (database: string) => tables.filter((table) => table.database === database).map(({ table }) => table);
  return (await Promise.all(databases.map((database) => read(database, names(database))))).flat();
}

function withIndexes(key: ForeignKey, child: Table | undefined): IndexedKey {
  const indexes = (child?.indexes ?? []).filter(
    ({ name, parts }) =>
      name !== 'PRIMARY' &&
      parts.length === key.columns.length &&
      parts.every(({ column }, at) => sameName(column ?? '', key.columns[at]!)),
  );
  return { ...key, indexes: indexes.map(({ name }) => name) };
}

/** The foreign keys, in either direction, and the triggers that these tables have now. */
export async function readRelations(session: Session, tables: TableName[], all: ForeignKey[]): Promise<Relations> {
  const keys = touching(all, tables);
  const [children, triggers] = await Promise.all([
    perDatabase(
      keys.map(({ child }) => child),
      (database, names) => readTables(session, database, names),
    ),
    perDatabase(tables, (database, names) => readTriggers(session, database, names)),
  ]);
  return {
    foreignKeys: keys.map((key) =>
      withIndexes(
        key,
        children.find((child) => sameTable(child, key.child)),
      ),
    ),
    triggers,
  };
}

/** The relations that the tables are to have after these swaps. `parked` are the triggers of tables that return. */
export function wantedRelations(swaps: Swap[], current: Relations, parked: Trigger[]): Relations {
  const swapOf = (table: TableName) => renameOf(swaps, table);
  const outgoing = swaps.flatMap(
    ({ to, live }) => to?.foreignKeys.map((key) => withIndexes(placeKey(key, live), to.table)) ?? [],
  );
  const incoming = current.foreignKeys
    .filter(({ child }) => !swapOf(child))
    .map((key) => {
      const parent = swapOf(key.parent);
      if (!parent?.to) {
        const detail = `Foreign key ${key.name} of ${quoteTable(key.child)} refers to ${key.parent.table}, which would be gone.`;
        throw new Problem('preflight-failed', `${detail} Drop the foreign key first.`);
      }
      const renamed = (column: string) => parent.carried?.find(([from]) => sameName(from, column))?.[1] ?? column;
      return { ...key, parentColumns: key.parentColumns.map(renamed) };
    });
  return {
    foreignKeys: [...outgoing, ...incoming],
    triggers: [...current.triggers.filter((trigger) => swapOf(trigger)?.carried), ...parked],
  };
}

function alterChildren(id: string, keys: IndexedKey[], clauses: (key: IndexedKey) => string[]): string[] {
  return distinctTables(keys.map(({ child }) => child)).map((table) => {
    const all = new Set(keys.filter(({ child }) => sameTable(child, table)).flatMap(clauses));
    return own(id, `ALTER TABLE ${quoteTable(table)} ${[...all].join(', ')}, ALGORITHM=INPLACE`);
  });
}

/** Triggers go last to first, so that those which an interruption leaves are still the first in firing order. */
export function dropRelationsSql(id: string, { foreignKeys, triggers }: Relations): string[] {
  return [
    ...alterChildren(id, foreignKeys, ({ name }) => [`DROP FOREIGN KEY ${quoteId(name)}`]),
    ...triggers.toReversed().map(({ database, name }) => `DROP TRIGGER ${quoteId(database)}.${quoteId(name)}`),
  ];
}

/** Needs `foreign_key_checks` off, which makes adding a key a change to metadata alone. */
export function addRelationsSql(id: string, { foreignKeys, triggers }: Relations): string[] {
  return [
    ...triggers.flatMap(createTriggerSql),
    ...alterChildren(id, foreignKeys, (key) => [...key.indexes.map(pinIndexSql), `ADD ${foreignKeySql(key)}`]),
  ];
}

const sameKey = (a: ForeignKey, b: ForeignKey) => a.child.database === b.child.database && sameName(a.name, b.name);

export async function missingRelations(session: Session, { foreignKeys, triggers }: Relations): Promise<Relations> {
  const keys = foreignKeys.length > 0 ? await readForeignKeys(session) : [];
  const present = await perDatabase(triggers, (database, names) => readTriggers(session, database, names));
  return {
    foreignKeys: foreignKeys.filter((key) => !keys.some((other) => sameKey(key, other))),
    triggers: triggers.filter(
      ({ database, name }) => !present.some((other) => other.database === database && other.name === name),
    ),
  };
}

/** Names are unique per database, which the tables in a scratch database cannot show. */
export function requireFreeNames(wanted: ForeignKey[], staying: ForeignKey[]): void {
  for (const key of wanted) {
    const holder = staying.find((other) => sameKey(key, other));
    if (!holder) continue;
    throw new Problem(
      'preflight-failed',
      `Table ${holder.child.table} already has a foreign key named ${key.name}. Give the one of ${key.child.table} another name.`,
    );
  }
}
