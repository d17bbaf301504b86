import { isFloat, isInteger, isTemporal, isZerofill, labels } from '../catalog/column-types.ts';
import type { Column } from '../catalog/table.ts';
import { lostTypesSql } from './json-source.ts';

/** Whether a value is known by its number: a SET, or an ENUM in which one label could stand for two ordinals. */
export function knownByNumber(column: Column): boolean {
  if (column.dataType !== 'enum') return column.dataType === 'set';
  const all = ["''", ...labels(column)];
  return new Set(all).size < all.length;
}

/**
 * Short ASCII text without a comma. A string of any length or charset stands in by its own checksum, so that nothing
 * is converted and the row's text never nears max_allowed_packet.
 */
function cellSql(sql: string, column: Column): string {
  const { dataType } = column;
  if (isFloat(column)) return `(${sql}) * 1e0`;
  if (isZerofill(column) || dataType === 'year') return `(${sql}) + 0`;
  if (isInteger(column) || isTemporal(column) || dataType === 'decimal') return sql;
  if (dataType === 'bit' || knownByNumber(column)) return `CAST(${sql} AS UNSIGNED)`;
  if (dataType === 'vector') return `CRC32(HEX(${sql}))`;
  // A document is its text together with the types that the text does not tell.
  if (dataType === 'json') return `CONCAT(CRC32(${sql}), ':', CRC32(${lostTypesSql(sql)}))`;
  return `CRC32(${sql})`;
}

/**
 * One row's hash as an unsigned 32-bit integer, to be summed. CRC32 alone is linear, so that paired changes could
 * cancel; taking it again of its own decimal digits is not.
 */
export function rowHashSql(cells: { sql: string; column: Column }[]): string {
  // CONCAT_WS skips NULL, so one in a column that cannot hold it makes the text a cell short.
  const texts = cells.map(({ sql, column }) =>
    column.nullable ? `IFNULL(${cellSql(sql, column)}, _binary'')` : cellSql(sql, column),
  );
  return `CRC32(CRC32(CONCAT_WS(_binary',', ${texts.join(', ') || '0'})))`;
}
