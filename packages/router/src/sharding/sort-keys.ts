import { quoteId } from '@railswitch/mysql';
import { type Cell, type Column, refusal, toWire, Type } from '../protocol/index.ts';
import { isInteger, type TableColumn } from './columns.ts';

/** Where in a row to find something that orders as MySQL orders a value. Negative cells count from the row's end. */
export interface SortKey {
  cell: number;
  as: 'exact' | 'float' | 'bytes' | 'total';
  /** The cell with the weight of a space, under a collation that pads with spaces. */
  padding?: number;
}

/** Collects extra columns for the shards to compute. Each is a string, so both protocols give it alike. */
export class HiddenColumns {
  readonly sql: string[] = [];

  constructor(private readonly table: string) {}

  /** The key of a column, or of its MIN or MAX. Collations stay MySQL's business: strings go by their weights. */
  keyOf(column: TableColumn, aggregate = ''): SortKey {
    const { name, type, collation } = column;
    const value = `${aggregate}(${toWire(`${quoteId(this.table)}.${quoteId(name)}`)})`;
    const text = (number: string) => this.add(`CAST(${number} AS BINARY)`);
    if (type === 'timestamp') return { cell: text(`UNIX_TIMESTAMP(${value})`), as: 'exact' };
    if (type === 'float' || type === 'double') return { cell: text(`${value} + 0e0`), as: 'float' };
    // ORDER BY takes ENUM and SET by their numbers, while MIN and MAX take them as strings.
    const numbered = (type === 'enum' || type === 'set') && aggregate === '';
    if (numbered || isInteger(column) || /^(decimal|bit|year|date|datetime|time)$/.test(type))
      return { cell: text(`${value} + 0`), as: 'exact' };
    if (/(binary|blob)$/.test(type)) return { cell: text(value), as: 'bytes' };
    if (collation === undefined) throw refusal(`values of the ${type} column ${name} cannot be compared across shards`);
    const key = { cell: this.add(`WEIGHT_STRING(${value})`), as: 'bytes' } as const;
    if (collation.includes('_0900_')) return key;
    return {
      ...key,
      padding: this.add(`WEIGHT_STRING(CONVERT(X'20' USING ${collation.split('_')[0]}) COLLATE ${collation})`),
    };
  }

  private add(sql: string): number {
    return -this.sql.unshift(sql);
  }
}

export type Sortable = bigint | number | { weight: Buffer; padding: Buffer | undefined } | null;

/** No DECIMAL has more digits after its point. */
const scale = 30;

export function parseExact(text: string): bigint {
  const [whole = '', fraction = ''] = text.split('.');
  return BigInt(whole + fraction.padEnd(scale, '0'));
}

export function formatExact(value: bigint, decimals: number): string {
  const digits = String(value < 0n ? -value : value).padStart(scale + 1, '0');
  return (
    (value < 0n ? '-' : '') +
    digits.slice(0, -scale) +
    (decimals > 0 ? `.${digits.slice(-scale).slice(0, decimals)}` : '')
  );
}

/** A COUNT or SUM, as it comes in either protocol. */
export function parseTotal(cell: Buffer, { type }: Column, binary: boolean): bigint | number {
  if (type === Type.double) return binary ? cell.readDoubleLE() : Number(cell.toString());
  return parseExact(binary && type === Type.longLong ? String(cell.readBigInt64LE()) : cell.toString());
}

export function sortable(
  { cell: at, as, padding }: SortKey,
  cells: Cell[],
  columns: Column[],
  binary: boolean,
): Sortable {
  const [cell, column] = [cells.at(at), columns.at(at)];
  if (!cell || !column) return null;
  if (as === 'total') return parseTotal(cell, column, binary);
  if (as !== 'bytes') return as === 'exact' ? parseExact(cell.toString()) : Number(cell.toString());
  const space = (padding !== undefined && cells.at(padding)) || undefined;
  let end = cell.length;
  while (space?.length && end >= space.length && space.equals(cell.subarray(end - space.length, end)))
    end -= space.length;
  return { weight: cell.subarray(0, end), padding: space };
}

/** Equal for just the values that MySQL groups together. */
export const identity = (value: Sortable) =>
  typeof value === 'object' && value ? value.weight.toString('hex') : String(value);

/** NULL comes first. */
export function compare(a: Sortable, b: Sortable): number {
  if (a === null || b === null) return Number(b === null) - Number(a === null);
  if (typeof a !== 'object' || typeof b !== 'object') return a < b ? -1 : Number(a > b);
  const { padding } = a;
  if (!padding?.length) return a.weight.compare(b.weight);
  const length = Math.max(a.weight.length, b.weight.length);
  const padded = (weight: Buffer) => Buffer.concat([weight, Buffer.alloc(length - weight.length, padding)]);
  return padded(a.weight).compare(padded(b.weight));
}
