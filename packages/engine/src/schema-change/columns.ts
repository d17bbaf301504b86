import {
  type Column,
  Cursor,
  isBinary,
  isFloat,
  isInteger,
  isText,
  isZerofill,
  quoteId,
  renderTokens,
  tokenize,
} from '@railswitch/mysql';
import type { ColumnCopy } from '../sync/index.ts';
import type { Settings } from './facts.ts';
import { columnSql, type Shape } from './shape.ts';
import type { Copy } from './steps.ts';

export const isString = (column: Column): boolean => isText(column) || isBinary(column);
export const isDate = ({ dataType }: Column): boolean => /^(date|datetime|timestamp)$/.test(dataType);
const isNumber = (column: Column) => isInteger(column) || isFloat(column) || /^(decimal|year)$/.test(column.dataType);

const SERVER_ZONE = '@@global.time_zone';
const SESSION_ZONE = '@@session.time_zone';

/** CONVERT_TZ refuses a zero date, which means the same in every zone. */
const shifted = (sql: string, from: string, to: string) =>
  `IF(${sql} LIKE '0000%', ${sql}, CONVERT_TZ(${sql}, ${from}, ${to}))`;

const leadingNumber = (sql: string) =>
  `IF(${sql} IS NULL, NULL, IFNULL(REGEXP_SUBSTR(CONVERT(${sql} USING latin1), '^[[:space:]]*[-+]?([0-9]+[.]?[0-9]*|[.][0-9]+)([eE][-+]?[0-9]+)?'), CONVERT(${sql} USING latin1)))`;

export const columnOf = (shape: Shape, name: string): Column =>
  shape.table.columns.find((column) => column.name === name)!;

/** The source's value as MySQL's ALTER would convert it, where INSERT … SELECT does otherwise. */
export function conversion(source: Column, target: Column, { utc }: Settings): string {
  const value = `s.${quoteId(source.name)}`;
  const [from, to] = [source.dataType, target.dataType];
  if (from === to) return value;
  if (!utc && from === 'timestamp') {
    const local = shifted(value, SESSION_ZONE, SERVER_ZONE);
    return isNumber(target) ? `${local} + 0` : local;
  }
  if (!utc && to === 'timestamp') {
    const text = isNumber(source) ? `IF(${value} = 0, '0000-00-00', ${value})` : value;
    return shifted(text, SERVER_ZONE, SESSION_ZONE);
  }
  // Unlike CAST, a bit operator reads a column as an integer by the column's own rules, as ALTER does.
  if (to === 'bit') return isInteger(source) ? value : `(${value} | 0)`;
  if (to === 'year' && isFloat(source)) return `CAST(${value} AS SIGNED)`;
  // ALTER takes whatever number a TEXT or BLOB starts with.
  if (to === 'decimal' && /text$|blob$/.test(from)) return leadingNumber(value);
  if (from === 'date' && isInteger(target)) return `${value} + 0`;
  const viaText =
    (isNumber(source) && /^(enum|set|json)$/.test(to)) ||
    ((isFloat(source) || isZerofill(source) || from === 'year') && isString(target)) ||
    (isFloat(source) && to === 'time') ||
    (from === 'json' && to !== 'decimal' && !isString(target));
  return viaText ? `CAST(${value} AS CHAR)` : value;
}

/** What existing rows get in a NOT NULL column that is added without a default. */
function implicitDefault(column: Column): string {
  if (column.dataType === 'enum') return '1';
  if (column.dataType === 'json') return "CAST('null' AS JSON)";
  if (isString(column) || column.dataType === 'set') return "''";
  // Spatial types have none: NULL fails here as it does in MySQL's ALTER.
  return isNumber(column) || isDate(column) || /^(time|bit)$/.test(column.dataType) ? '0' : 'NULL';
}

/** The value that existing rows get when a column is added with this definition. */
export function defaultSql(shape: Shape, name: string, { utc }: Settings): string {
  const column = columnOf(shape, name);
  const cursor = new Cursor(tokenize(columnSql(shape, name)));
  while (!cursor.done && cursor.keyword !== 'DEFAULT') if (!cursor.group()) cursor.position++;
  if (!cursor.take('DEFAULT')) return column.nullable || column.autoIncrement ? 'NULL' : implicitDefault(column);
  const start = cursor.position;
  // A default is one run of tokens without spaces: 'text', b'1', CURRENT_TIMESTAMP(3) or (an expression).
  do if (!cursor.group()) cursor.position++;
  while (!cursor.done && cursor.tokens[cursor.position]?.start === cursor.tokens[cursor.position - 1]?.end);
  const sql = renderTokens(cursor.tokens.slice(start, cursor.position));
  const local = !utc && column.dataType === 'datetime' && /^(CURRENT_TIMESTAMP|\(now\()/.test(sql);
  return local ? shifted(sql, SESSION_ZONE, SERVER_ZONE) : sql;
}

/** The target's columns that get no value from the source and are not computed. */
export function newColumns({ to, carried }: Copy): Column[] {
  return to.table.columns.filter(({ name, generated }) => !generated && !carried.some(([, target]) => target === name));
}

export function columnCopies(step: Copy, settings: Settings): ColumnCopy[] {
  const carried = step.carried.flatMap(([from, to]) => {
    const [source, target] = [columnOf(step.from, from), columnOf(step.to, to)];
    const expression = conversion(source, target, settings);
    return target.generated ? [] : { source, target, ...(expression !== `s.${quoteId(from)}` && { expression }) };
  });
  const fills = new Map(step.fills);
  const filled = newColumns(step).flatMap((target) => {
    const expression = fills.get(target.name) ?? defaultSql(step.to, target.name, settings);
    const ownDefault =
      !fills.has(target.name) && (target.autoIncrement || (target.hasDefault && !expression.includes(SERVER_ZONE)));
    return ownDefault ? [] : { source: null, target, expression };
  });
  return [...carried, ...filled];
}

/** Stored dates are copied whatever they are, but a value that becomes a date has to satisfy the server's own rules. */
export function sqlModeFor(copies: ColumnCopy[], { sqlMode }: Settings): string | undefined {
  if (!copies.some(({ source, target }) => isDate(target) && source?.columnType !== target.columnType))
    return undefined;
  const dateRules = sqlMode
    .split(',')
    .filter((mode) => /^(NO_ZERO_(IN_)?DATE|ALLOW_INVALID_DATES|TIME_TRUNCATE_FRACTIONAL)$/.test(mode));
  const strict = /STRICT_/.test(sqlMode);
  return [
    'STRICT_ALL_TABLES',
    'NO_AUTO_VALUE_ON_ZERO',
    ...dateRules.filter((mode) => strict || !mode.startsWith('NO_ZERO')),
  ].join(',');
}
