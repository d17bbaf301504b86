import {
  type ForeignKey,
  parseCreateTable,
  quoteId,
  readTables,
  type Session,
  showCreateTable,
  type Table,
  type TableItem,
  type TableName,
} from '@railswitch/mysql';

/** A table's own foreign key in a form that holds on every shard: a null database is the table's own. */
export interface OwnKey extends Omit<ForeignKey, 'child' | 'parent'> {
  parent: { database: string | null; table: string };
}

/** A table's definition, apart from its name, place and counter. */
export interface Shape {
  /** Without foreign keys. */
  items: TableItem[];
  options: string;
  table: Table;
  foreignKeys: OwnKey[];
}

const HIDDEN_KEY_COLUMN = /^_rs_[0-9a-f]{8}_key\d+$/;
const COUNTER = /^((?:\/\*!.*?\*\/ )?ENGINE=\w+) AUTO_INCREMENT=(\d+)/;

/** What SHOW CREATE TABLE printed, with the counter set apart because every insert changes it. */
export function splitDefinition(text: string): { items: TableItem[]; options: string; counter: bigint } {
  const { items, options } = parseCreateTable(text);
  return { items, options: options.replace(COUNTER, '$1'), counter: BigInt(COUNTER.exec(options)?.[2] ?? 1) };
}

export const sameTable = (a: TableName, b: TableName): boolean => a.database === b.database && a.table === b.table;

export function ownKeys(foreignKeys: ForeignKey[], table: TableName): OwnKey[] {
  return foreignKeys
    .filter(({ child }) => sameTable(child, table))
    .map(({ name, columns, parent, parentColumns, onUpdate, onDelete }) => ({
      name,
      columns,
      parent: { database: parent.database === table.database ? null : parent.database, table: parent.table },
      parentColumns,
      onUpdate,
      onDelete,
    }))
    .sort((a, b) => (a.name < b.name ? -1 : 1));
}

export function placeKey(key: OwnKey, child: TableName): ForeignKey {
  return { ...key, child, parent: { database: key.parent.database ?? child.database, table: key.parent.table } };
}

/** The shapes of those of the tables that exist. */
export async function readShapes(
  session: Session,
  database: string,
  names: string[],
  foreignKeys: ForeignKey[],
): Promise<Map<string, Shape>> {
  const tables = await readTables(session, database, names);
  const shapes = tables.map(async (table) => {
    const { items, options } = splitDefinition(await showCreateTable(session, table));
    const shape = {
      items: items.filter(({ kind }) => kind !== 'foreign'),
      options,
      table,
      foreignKeys: ownKeys(foreignKeys, table),
    };
    return [table.table, shape] as const;
  });
  return new Map(await Promise.all(shapes));
}

export const checksOf = (shape: Shape | null): TableItem[] => shape?.items.filter(({ kind }) => kind === 'check') ?? [];

export function columnSql({ items }: Shape, column: string): string {
  return items.find(({ kind, name }) => kind === 'column' && name === column)?.sql ?? '';
}

/** Whether MySQL prints a column's character set depends on how it was first written, so the catalog's word is taken. */
export function itemSignature({ table }: Shape, { kind, name, sql }: TableItem): string {
  const column = kind === 'column' ? table.columns.find((other) => other.name === name) : undefined;
  if (!column?.collation) return sql;
  return `${sql.replace(` CHARACTER SET ${column.charset}`, '').replace(` COLLATE ${column.collation}`, '')} ${column.collation}`;
}

/** Equal for definitions that mean the same, apart from their foreign keys and the columns of a hidden key. */
export function signature(shape: Shape): string {
  const items = shape.items.filter(({ name }) => !HIDDEN_KEY_COLUMN.test(name));
  const part = (columns: boolean) =>
    items.filter(({ kind }) => (kind === 'column') === columns).map((item) => itemSignature(shape, item));
  return JSON.stringify([part(true), part(false).sort(), shape.options]);
}

export function sameShape(a: Shape | null | undefined, b: Shape | null | undefined): boolean {
  if (!a || !b) return !a && !b;
  return signature(a) === signature(b) && JSON.stringify(a.foreignKeys) === JSON.stringify(b.foreignKeys);
}

export const idList = (names: string[]): string => names.map((name) => quoteId(name)).join(', ');

/** MySQL replaces an index that it once made for a foreign key, unless it has been renamed since. */
export const pinIndexSql = (index: string): string => `RENAME INDEX ${quoteId(index)} TO ${quoteId(index)}`;

export function foreignKeySql({ name, columns, parent, parentColumns, onDelete, onUpdate }: OwnKey): string {
  const table = [parent.database ?? [], parent.table].flat().map((part) => quoteId(part));
  const rules = Object.entries({ DELETE: onDelete, UPDATE: onUpdate })
    .filter(([, action]) => action !== 'NO ACTION')
    .map(([event, action]) => ` ON ${event} ${action}`);
  return `CONSTRAINT ${quoteId(name)} FOREIGN KEY (${idList(columns)}) REFERENCES ${table.join('.')} (${idList(parentColumns)})${rules.join('')}`;
}

export function describeShape(name: string, { items, options, foreignKeys }: Shape): string {
  const lines = [...items.map(({ sql }) => sql), ...foreignKeys.map(foreignKeySql)];
  return `CREATE TABLE ${quoteId(name)} (\n  ${lines.join(',\n  ')}\n) ${options}`;
}
