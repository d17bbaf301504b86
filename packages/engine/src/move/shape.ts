import type { Shard } from '@railswitch/contract';
import {
  Cursor,
  errno,
  keepFloatDefaults,
  parseCreateTable,
  quoteId,
  quoteTable,
  quoteText,
  readTables,
  type Session,
  showCreateTable,
  type TableItem,
  type Token,
  tokenize,
} from '@railswitch/mysql';
import { settle } from '../async/index.ts';
import type { Place } from '../sync/index.ts';
import type { Connected } from './facts.ts';
import { onShards } from './spread-work.ts';

/** All that creating a table with the same definition takes, without the counter. */
export interface Shape {
  /** What follows the name in CREATE TABLE. */
  sql: string;
  /** Clauses of an ALTER TABLE for the defaults that `sql` lacks. */
  defaults: string[];
}

const NO_DEFAULT = 1364;

/** Gives a scratch copy of the column each value in turn, and reads them back as hex literals. */
async function readBack(session: Session, place: Place, column: string, values: string[]) {
  const scratch = quoteTable({ database: place.database, table: '_rs_values' });
  await session.run(`CREATE TEMPORARY TABLE ${scratch} (n INT PRIMARY KEY)
    SELECT 0 AS n, ${quoteId(column)} AS v FROM ${quoteTable(place)} LIMIT 0`);
  try {
    await session.run(`INSERT INTO ${scratch} (n, v) VALUES ${values.map((value, n) => `(${n}, ${value})`).join()}`);
    const rows = await session.rows(`SELECT HEX(CONCAT(v)) FROM ${scratch} ORDER BY n`);
    return rows.map(([hex]) => `x'${hex}'`).join();
  } finally {
    if (!session.closed) await session.run(`DROP TEMPORARY TABLE ${scratch}`);
  }
}

/** Text is printed by way of utf8mb3. A question mark stands for what that lacks, and some charsets do not come back. */
const mayBeInexact = (text: string, charset: string) =>
  text.includes('?') || (!/^(utf8|latin1)/.test(charset) && /[^ -}]|\\/.test(text));

/** Mends what MySQL prints for a column but would not read back as the same. */
async function columnSql(session: Session, place: Place, { name, sql }: TableItem, inherited: string): Promise<string> {
  const cursor = new Cursor(tokenize(sql));
  const type = cursor.tokens[1]!.keyword;
  cursor.position = 2;
  const inside = cursor.group() ?? [];
  const [keyword, collation] = cursor.rest();
  const charset = cursor.take('CHARACTER', 'SET') ? cursor.name()! : inherited;
  const value = cursor.seek('DEFAULT') ? cursor.rest()[0] : undefined;
  // From right to left, so that the tokens keep their places.
  const replace = (first: Token, last: Token, text: string) =>
    (sql = sql.slice(0, first.start) + text + sql.slice(last.end));

  if (value?.type === 'string' && mayBeInexact(value.text, charset))
    replace(value, value, await readBack(session, place, name, ['DEFAULT']));
  // A collation that the column merely inherits would be taken for its own.
  if (keyword?.keyword === 'COLLATE') replace(keyword, collation!, '');
  if (inside.some(({ text }) => mayBeInexact(text, charset))) {
    const count = inside.filter((token) => token.keyword === ',').length + 1;
    const numbers = Array.from({ length: count }, (_, at) => String(type === 'SET' ? 1n << BigInt(at) : at + 1));
    replace(inside[0]!, inside.at(-1)!, await readBack(session, place, name, numbers));
  }
  return sql;
}

/** MySQL never prints DEFAULT NULL for a TEXT or BLOB, so it is asked about each nullable column that shows no default. */
async function lacksDefault(session: Session, place: Place, { name, sql }: TableItem): Promise<boolean> {
  const cursor = new Cursor(tokenize(sql));
  if (cursor.seek('DEFAULT') || cursor.seek('GENERATED') || cursor.seek('NOT', 'NULL')) return false;
  return session.run(`SELECT DEFAULT(${quoteId(name)}) FROM ${quoteTable(place)} LIMIT 0`).then(
    () => false,
    (error: unknown) => errno(error) === NO_DEFAULT || Promise.reject(error),
  );
}

async function defaultClauses(session: Session, place: Place, columns: TableItem[]): Promise<string[]> {
  const lacking = await settle(columns.map((column) => lacksDefault(session, place, column)));
  const hasFloat = columns.some(({ sql }) => sql.includes('` float'));
  const [table] = hasFloat ? await readTables(session, place.database, [place.table]) : [];
  return [
    ...columns.filter((_, at) => lacking[at]).map(({ name }) => `ALTER ${quoteId(name)} DROP DEFAULT`),
    ...(table ? await keepFloatDefaults(session, table) : []),
  ];
}

/** Has a table that is DYNAMIC by default say so. The older formats hold shorter rows and keys. */
async function withRowFormat(session: Session, { database, table }: Place, options: string): Promise<string> {
  const format = await session.value(`SELECT row_format FROM information_schema.tables
    WHERE table_schema = ${quoteText(database)} AND table_name = ${quoteText(table)}`);
  if (format !== 'Dynamic') return options;
  return `ROW_FORMAT=DYNAMIC ${options.replace(/^([^']*) ROW_FORMAT=DYNAMIC/, '$1')}`;
}

/** Gives a reader of shapes for tables that are to be created on these shards. */
export async function shapeReader(context: Connected, shards: Shard[]): Promise<(place: Place) => Promise<Shape>> {
  const formats = await onShards(context, shards, (session) => session.value('SELECT @@innodb_default_row_format'));
  const dynamicByDefault = formats.every((format) => format === 'dynamic');
  return (place) =>
    context.sessions.use(place.server, async (session) => {
      const definition = parseCreateTable(await showCreateTable(session, place));
      const options = definition.options.replace(/(?<=ENGINE=InnoDB) AUTO_INCREMENT=\d+/, '');
      const charset = / DEFAULT CHARSET=(\w+)/.exec(options)?.[1] ?? '';
      const lines = [];
      for (const item of definition.items)
        lines.push(item.kind === 'column' ? await columnSql(session, place, item, charset) : item.sql);
      const columns = definition.items.filter(({ kind }) => kind === 'column');
      const tail = dynamicByDefault ? options : await withRowFormat(session, place, options);
      return { sql: `(\n  ${lines.join(',\n  ')}\n) ${tail}`, defaults: await defaultClauses(session, place, columns) };
    });
}
