import { groupBy } from '../lists.ts';
import { quoteTable } from '../connection/quote.ts';
import type { Session } from '../connection/session.ts';
import { among, select, show } from './query.ts';
import type { Column, Index, Table, TableName } from './table.ts';

const inTables = (database: string, names?: string[]) =>
  `${among('TABLE_SCHEMA', [database])} AND ${among('TABLE_NAME', names)}`;

/** The names of a database's base tables, sorted. */
export async function listTables(session: Session, database: string): Promise<string[]> {
  const from = `TABLES WHERE ${inTables(database)} AND TABLE_TYPE = 'BASE TABLE'`;
  return (await select(session, { name: 'TABLE_NAME' }, from)).map(({ name }) => name).sort();
}

async function readColumns(session: Session, where: string): Promise<(table: string) => Column[]> {
  const fields = {
    table: 'TABLE_NAME',
    name: 'COLUMN_NAME',
    ordinal: 'ORDINAL_POSITION',
    dataType: 'DATA_TYPE',
    columnType: 'COLUMN_TYPE',
    nullable: 'IS_NULLABLE',
    charset: 'CHARACTER_SET_NAME',
    collation: 'COLLATION_NAME',
    octets: 'CHARACTER_OCTET_LENGTH',
    hasDefault: 'COLUMN_DEFAULT IS NOT NULL',
    extra: 'EXTRA',
  };
  const byTable = groupBy(await select(session, fields, `COLUMNS WHERE ${where}`), (row) => row.table);
  return (table) =>
    (byTable.get(table) ?? [])
      .toSorted((a, b) => Number(a.ordinal) - Number(b.ordinal))
      .map(({ name, dataType, columnType, extra, ...row }, position) => ({
        name,
        position,
        dataType,
        columnType,
        unsigned: / unsigned( zerofill)?$/.test(columnType),
        nullable: row.nullable === 'YES',
        charset: row.charset || null,
        collation: row.collation || null,
        octets: row.octets ? Number(row.octets) : null,
        hasDefault: row.hasDefault === '1',
        generated: extra.includes('STORED GENERATED')
          ? 'stored'
          : extra.includes('VIRTUAL GENERATED')
            ? 'virtual'
            : null,
        autoIncrement: extra.includes('auto_increment'),
        invisible: extra.includes('INVISIBLE'),
      }));
}

async function readIndexes(session: Session, where: string): Promise<(table: string) => Index[]> {
  const fields = {
    table: 'TABLE_NAME',
    name: 'INDEX_NAME',
    repeats: 'NON_UNIQUE',
    type: 'INDEX_TYPE',
    visible: 'IS_VISIBLE',
    sequence: 'SEQ_IN_INDEX',
    column: 'COLUMN_NAME',
    direction: 'COLLATION',
    prefix: 'SUB_PART',
  };
  const byTable = groupBy(await select(session, fields, `STATISTICS WHERE ${where}`), (row) => row.table);
  return (table) =>
    [...groupBy(byTable.get(table) ?? [], (row) => row.name).values()].map((parts) => {
      const [{ name, repeats, type, visible }] = parts;
      return {
        name,
        unique: repeats === '0',
        type: type === 'FULLTEXT' ? 'fulltext' : type === 'SPATIAL' ? 'spatial' : 'btree',
        visible: visible === 'YES',
        parts: parts
          .toSorted((a, b) => Number(a.sequence) - Number(b.sequence))
          .map(({ column, direction, prefix }) => ({
            column: column || null,
            descending: direction === 'D',
            prefix: prefix && type !== 'SPATIAL' ? Number(prefix) : null,
          })),
      };
    });
}

/** The information schema does not show the order of indexes, so a table with several secondary ones is asked. */
async function orderIndexes(session: Session, table: Table): Promise<void> {
  const secondary = table.indexes.filter(({ name }) => name !== 'PRIMARY');
  const shown = secondary.length > 1 ? await show(session, `INDEX FROM ${quoteTable(table)}`) : [];
  const order = ['PRIMARY', ...shown.map((row) => row[2])];
  const rank = ({ name }: Index) => (order.includes(name) ? order.indexOf(name) : order.length);
  table.indexes.sort((a, b) => rank(a) - rank(b));
}

/** Base tables, sorted by name, in at most two round trips. Names that do not exist are left out. */
export async function readTables(session: Session, database: string, names?: string[]): Promise<Table[]> {
  const where = inTables(database, names);
  const fields = {
    table: 'TABLE_NAME',
    engine: 'ENGINE',
    options: 'CREATE_OPTIONS',
    rows: 'TABLE_ROWS',
    dataBytes: 'DATA_LENGTH',
    indexBytes: 'INDEX_LENGTH',
  };
  const [found, columnsOf, indexesOf] = await Promise.all([
    select(session, fields, `TABLES WHERE ${where} AND TABLE_TYPE = 'BASE TABLE'`),
    readColumns(session, where),
    readIndexes(session, where),
  ]);
  const tables = found
    .map(({ table, engine, options, rows, dataBytes, indexBytes }) => ({
      database,
      table,
      engine,
      partitioned: /\bpartitioned\b/.test(options),
      columns: columnsOf(table),
      indexes: indexesOf(table),
      rowsEstimated: Number(rows),
      dataBytes: Number(dataBytes),
      indexBytes: Number(indexBytes),
    }))
    .filter(({ columns }) => columns.length > 0);
  await Promise.all(tables.map((table) => orderIndexes(session, table)));
  return tables.sort((a, b) => (a.table < b.table ? -1 : 1));
}

/** Each table's next id, in the order given; null where it has no counter or does not exist. */
export async function readAutoIncrements(session: Session, tables: TableName[]): Promise<(bigint | null)[]> {
  const counters = new Map<string, bigint>();
  await Promise.all(
    [...groupBy(tables, ({ database }) => database)].map(async ([database, group]) => {
      const names = group.map(({ table }) => table);
      const from = `TABLES WHERE ${inTables(database, names)}`;
      for (const { table, next } of await select(session, { table: 'TABLE_NAME', next: 'AUTO_INCREMENT' }, from)) {
        if (next) counters.set(quoteTable({ database, table }), BigInt(next));
      }
    }),
  );
  return tables.map((table) => counters.get(quoteTable(table)) ?? null);
}

/** A table's partitions, or its subpartitions where it has those, in the order in which MySQL scans them. */
export async function readPartitions(session: Session, { database, table }: TableName): Promise<string[]> {
  const rows = await session.rows(`SELECT IFNULL(SUBPARTITION_NAME, PARTITION_NAME) FROM information_schema.PARTITIONS
    WHERE ${inTables(database, [table])} ORDER BY PARTITION_ORDINAL_POSITION, SUBPARTITION_ORDINAL_POSITION`);
  return rows.flatMap(([name]) => name ?? []);
}
