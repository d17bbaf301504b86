import { labels } from '../catalog/column-types.ts';
import type { Column } from '../catalog/table.ts';
import { quoteId } from '../connection/index.ts';
import { hexHasSurrogates } from '../rows/surrogates.ts';

/**
 * The exact SQL literals of a key's columns, joined by commas. No literal holds a comma: `7`, `7,_latin1 X'F1'`, `NULL`.
 * They are meant for a `Session`, whose time zone is UTC and whose `sql_mode` accepts every stored date.
 */
export type Key = string;

type Form = 'number' | 'bits' | 'ordinal' | 'float' | 'temporal' | 'bytes';

const typesByForm: Record<Form, string> = {
  number: 'tinyint smallint mediumint int bigint decimal year',
  bits: 'bit',
  ordinal: 'enum set',
  float: 'float double',
  temporal: 'date time datetime timestamp',
  bytes: 'char varchar tinytext text mediumtext longtext binary varbinary tinyblob blob mediumblob longblob',
};
const forms = new Map(
  Object.entries(typesByForm).flatMap(([form, types]) => types.split(' ').map((type) => [type, form])),
);

/** Surrogates make no literal of their charset, so a value with any goes without one. */
export const bytesLiteral = (column: Column, hex: string) =>
  hexHasSurrogates(hex, column) ? `X'${hex}'` : `_${column.charset ?? 'binary'} X'${hex}'`;

/** An ENUM's number or a SET's bits, which compare in index order. The sign tells them from plain integers. */
export const ordinalLiteral = (digits: string) => `+${digits}`;

/** The number of an ENUM's or SET's last value. Null for other types. */
export function lastOrdinal(column: Column): bigint | null {
  const count = BigInt(labels(column).length);
  return column.dataType === 'enum' ? count : column.dataType === 'set' ? (1n << count) - 1n : null;
}

/** A double holds a FLOAT or a DOUBLE exactly, and the exponent makes MySQL read it back as a double. */
export const floatLiteral = (value: number) => value.toExponential();

/** The select list whose cells `keyFromRow` takes: one cell a column, in ASCII. */
export function keySelectSql(columns: Column[], alias?: string): string {
  const cell = (column: Column) => {
    const name = alias ? `${alias}.${quoteId(column.name)}` : quoteId(column.name);
    const form = forms.get(column.dataType);
    if (form === 'bytes') return `HEX(${name})`;
    if (form === 'ordinal' || form === 'bits') return `CAST(${name} AS UNSIGNED)`;
    return form === 'float' ? `${name} + 0e0` : name;
  };
  return columns.map(cell).join(', ');
}

function literal(column: Column, cell: string | null): string {
  if (cell === null) return 'NULL';
  switch (forms.get(column.dataType)) {
    case 'number':
    case 'bits':
      return cell.startsWith('0') ? cell.replace(/^0+(?=\d)/, '') : cell;
    case 'ordinal':
      return ordinalLiteral(cell);
    case 'float':
      return floatLiteral(Number(cell));
    case 'temporal':
      return `'${cell}'`;
    case 'bytes':
      return bytesLiteral(column, cell);
    default:
      throw new Error(`${column.name} is of type ${column.dataType}, which cannot be part of a key`);
  }
}

/** The very text that the binlog gives for this row. Cells after the key's are ignored. */
export function keyFromRow(columns: Column[], row: (string | null)[]): Key {
  return columns.map((column, i) => literal(column, row[i] ?? null)).join(',');
}

/** In a list of rows, NULL matches nothing and an ENUM or SET is compared by its label. */
const needsOwnTerm = (part: string) => part === 'NULL' || part.startsWith('+') || part.startsWith('X');

/**
 * Finds values of an ENUM or SET. MySQL seeks for their numbers exactly, taken as signed, but then compares them as
 * doubles, which cannot tell the large ones apart.
 */
export function ordinalsInSql(sql: string, values: bigint[]): string {
  const seek = `${sql} IN (${values.map((value) => BigInt.asIntN(64, value)).join()})`;
  const exact = values.every((value) => value <= Number.MAX_SAFE_INTEGER);
  return exact ? seek : `${seek} AND CAST(${sql} AS UNSIGNED) IN (${values.join()})`;
}

function ownTerm(sql: string, part: string): string {
  if (part === 'NULL') return `${sql} <=> NULL`;
  // An index lookup silently misses a value with surrogates, so its bytes are matched. MySQL 8.0 would
  // wrongly fold an `=` with another on the same bytes.
  return part.startsWith('X') ? `HEX(${sql}) LIKE ${part.slice(1)}` : ordinalsInSql(sql, [BigInt(part)]);
}

function inSql(columnsSql: string[], keys: Key[]): string {
  return `(${columnsSql.join(', ')}) IN (${columnsSql.length === 1 ? keys.join(',') : `(${keys.join('),(')})`})`;
}

/** A predicate, usable as an operand of AND, that finds exactly these keys through an index on the columns. */
export function keyInSql(columnsSql: string[], keys: Key[]): string {
  if (keys.length === 0) return 'FALSE';
  if (!keys.some((key) => /NULL|(^|,)[+X]/.test(key))) return inSql(columnsSql, keys);

  const groups = new Map<string, { columns: string[]; keys: Key[] }>();
  for (const key of keys) {
    const parts = key.split(',');
    const terms = parts.flatMap((part, i) => (needsOwnTerm(part) ? ownTerm(columnsSql[i]!, part) : [])).join(' AND ');
    const group = groups.get(terms) ?? { columns: columnsSql.filter((_, i) => !needsOwnTerm(parts[i]!)), keys: [] };
    group.keys.push(parts.filter((part) => !needsOwnTerm(part)).join(','));
    groups.set(terms, group);
  }
  const alternatives = [...groups].map(([terms, rest]) =>
    [terms, rest.columns.length > 0 && inSql(rest.columns, rest.keys)].filter(Boolean).join(' AND '),
  );
  return `(${alternatives.join(' OR ')})`;
}

/** A shard key, which is an integer or a string, as the text protocol gives it in the column's own character set. */
export function keyPartBytes(column: Column, part: string): Buffer {
  const isString = forms.get(column.dataType) === 'bytes';
  return isString ? Buffer.from(part.slice(part.indexOf("'") + 1, -1), 'hex') : Buffer.from(part, 'latin1');
}
