import {
  isBinary,
  isFloat,
  isInteger,
  isTemporal,
  isText,
  isZerofill,
  labels,
  sizes,
} from '../catalog/column-types.ts';
import type { Column } from '../catalog/table.ts';
import { knownByNumber } from './row-hash.ts';

/** The type as CREATE TABLE takes it, with charset and collation. */
export function columnTypeSql({ columnType, charset, collation }: Column): string {
  return charset && collation ? `${columnType} CHARACTER SET ${charset} COLLATE ${collation}` : columnType;
}

const hasLabels = ({ dataType }: Column) => dataType === 'enum' || dataType === 'set';
const isNumber = (column: Column) => isInteger(column) || isFloat(column) || column.dataType === 'decimal';
const inCharset = (sql: string, { charset }: Column) => `CONVERT(${sql} USING ${charset ?? 'binary'})`;

function asNumber(sql: string, from: Column): string {
  if (hasLabels(from) || from.dataType === 'bit') return `CAST(${sql} AS UNSIGNED)`;
  if (from.dataType === 'json') return `JSON_UNQUOTE(CAST(${sql} AS CHAR))`;
  return isZerofill(from) || isTemporal(from) || from.dataType === 'year' ? `(${sql} + 0)` : sql;
}

function toInteger(sql: string, from: Column, to: Column): string {
  const number = asNumber(sql, from);
  if (isInteger(from)) return number;
  const rounded = isFloat(from) ? `ROUND(${number})` : `CAST(${number} AS DECIMAL(65))`;
  return `CAST(${rounded} AS ${to.unsigned || to.dataType === 'bit' ? 'UNSIGNED' : 'SIGNED'})`;
}

function toFloat(sql: string, from: Column, to: Column): string {
  const [, decimals] = sizes(to);
  const double = `${asNumber(sql, from)} * 1e0`;
  const rounded = decimals === undefined ? double : `ROUND(${double}, ${decimals})`;
  return to.dataType === 'float' ? `CAST(${rounded} AS FLOAT)` : `(${rounded})`;
}

function toLabels(sql: string, from: Column, to: Column): string {
  const [before, after] = [labels(from), labels(to)];
  const extended = from.dataType === to.dataType && before.every((label, index) => label === after[index]);
  if (!knownByNumber(to) && isNumber(from)) return inCharset(`ELT(${sql}, ${after.join(', ')})`, to);
  if (knownByNumber(to) && (extended || isNumber(from))) return sql;
  if (extended) return from.charset === to.charset ? sql : inCharset(sql, to);
  // Labels match under the new column's collation.
  const text = to.collation ? `${inCharset(sql, to)} COLLATE ${to.collation}` : inCharset(sql, to);
  if (to.dataType === 'set')
    return `(${after.map((label, bit) => `(FIND_IN_SET(${label}, ${text}) > 0) << ${bit}`).join(' | ')})`;
  const ordinal = `IF(${sql} IS NULL, NULL, FIELD(${text}, ${after.join(', ')}))`;
  return knownByNumber(to) ? ordinal : inCharset(`ELT(${ordinal} + 1, '', ${after.join(', ')})`, to);
}

function toText(sql: string, from: Column, to: Column): string {
  const text = from.charset === to.charset ? sql : inCharset(sql, to);
  return to.dataType === 'char' && from.dataType !== 'char' ? `RTRIM(${text})` : text;
}

/**
 * What a value becomes when MySQL stores it in a column of another type, in the form that `rowHashSql` expects for
 * that column (a number for a SET). It is `sql` itself where the hash is the same anyway, and a best effort for
 * exotic pairs.
 */
export function castSql(sql: string, from: Column, to: Column): string {
  if (from.columnType === to.columnType && from.charset === to.charset) return sql;
  const [size = 0, decimals = 0] = sizes(to);
  if (isInteger(to) || to.dataType === 'bit' || to.dataType === 'year') return toInteger(sql, from, to);
  if (isFloat(to)) return toFloat(sql, from, to);
  if (isText(to)) return toText(sql, from, to);
  if (hasLabels(to)) return toLabels(sql, from, to);
  switch (to.dataType) {
    case 'decimal':
      return `CAST(${asNumber(sql, from)} AS DECIMAL(${size},${decimals}))`;
    case 'date':
      return `CAST(${sql} AS DATE)`;
    case 'time':
      return `CAST(${sql} AS TIME(${size}))`;
    case 'datetime':
    case 'timestamp':
      return `CAST(${sql} AS DATETIME(${size}))`;
    case 'json':
      return `CAST(${inCharset(sql, { ...to, charset: 'utf8mb4' })} AS JSON)`;
    case 'binary':
      return `CAST(${sql} AS BINARY(${size}))`;
    default:
      return isBinary(to) && !isBinary(from) && !isText(from) ? `CAST(${sql} AS BINARY)` : sql;
  }
}

const SHOWN = 120;

/** Readable text of a value, cut to about 120 characters. NULL stays NULL. */
export function displaySql(sql: string, column: Column): string {
  const { dataType } = column;
  const cut = (text: string) => `CONCAT(LEFT(${text}, ${SHOWN}), IF(CHAR_LENGTH(${text}) > ${SHOWN}, '…', ''))`;
  const utf8 = (text: string) => `CONVERT(${text} USING utf8mb4)`;
  if (isFloat(column)) return utf8(`(${sql}) * 1e0`);
  if (dataType === 'bit') return utf8(`CAST(${sql} AS UNSIGNED)`);
  const hex = `CONCAT('0x', HEX(LEFT(${sql}, ${SHOWN})))`;
  if (isBinary(column)) return cut(hex);
  if (dataType === 'vector') return cut(utf8(`VECTOR_TO_STRING(${sql})`));
  if (/geom|point|line|polygon/.test(dataType)) return cut(`CONCAT('SRID=', ST_SRID(${sql}), ';', ST_AsText(${sql}))`);
  // Text that has no UTF-8 form converts to NULL.
  return cut(`IFNULL(${utf8(`LEFT(${sql}, ${SHOWN + 1})`)}, ${hex})`);
}
