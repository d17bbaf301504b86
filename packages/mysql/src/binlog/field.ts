import type { Column } from '../catalog/table.ts';
import type { Cursor } from './cursor.ts';
import { decimalFormat } from './decimal.ts';
import { bytesLiteral, floatLiteral, ordinalLiteral } from './key.ts';
import { dateLiteral, datetimeLiteral, fractionBytes, timeLiteral, timestampLiteral } from './temporal.ts';

export type Literal = (bytes: Buffer, start: number, end: number) => string;

/** How one column's values lie in a row image. */
export interface Field {
  /** The size of a value or, where `prefixed`, of the length that comes before it. */
  size: number;
  prefixed: boolean;
  /** Absent for the types that no index can hold. */
  literal: Literal | undefined;
}

const fixed = (size: number, literal: Literal) => ({ size, prefixed: false, literal });
const prefixed = (size: number, literal?: Literal): Field => ({ size, prefixed: true, literal });

function integer(size: number, unsigned: boolean) {
  if (size < 8)
    return fixed(size, (bytes, at) => String(unsigned ? bytes.readUIntLE(at, size) : bytes.readIntLE(at, size)));
  return fixed(8, (bytes, at) => String(unsigned ? bytes.readBigUInt64LE(at) : bytes.readBigInt64LE(at)));
}

function ordinal(size: number): Field {
  const { literal } = integer(size, true);
  return fixed(size, (bytes, start, end) => ordinalLiteral(literal(bytes, start, end)));
}

/** The log drops a BINARY value's trailing zero bytes. */
function hex(column: Column, paddedSize = 0): Literal {
  return (bytes, start, end) =>
    bytesLiteral(
      column,
      bytes
        .toString('hex', start, end)
        .toUpperCase()
        .padEnd(2 * paddedSize, '0'),
    );
}

const withFraction = (size: number, literal: typeof timeLiteral) => (metadata: Cursor) => {
  const digits = metadata.byte();
  return fixed(size + fractionBytes(digits), (bytes, at) => literal(bytes, at, digits));
};

function float(metadata: Cursor): Field {
  const size = metadata.byte();
  return fixed(size, (bytes, at) => floatLiteral(size === 4 ? bytes.readFloatLE(at) : bytes.readDoubleLE(at)));
}

function bit(metadata: Cursor): Field {
  const size = Math.sign(metadata.byte()) + metadata.byte();
  return fixed(size, (bytes, start, end) => String(BigInt(`0x0${bytes.toString('hex', start, end)}`)));
}

function decimal(metadata: Cursor): Field {
  const { size, literal } = decimalFormat(metadata.byte(), metadata.byte());
  return fixed(size, literal);
}

/** CHAR, BINARY, ENUM and SET share a type code. The real one comes first, with two bits of the length folded into it. */
function string(metadata: Cursor, column: Column): Field | null {
  const [first, second] = [metadata.byte(), metadata.byte()];
  const realType = column.dataType === 'enum' ? 247 : column.dataType === 'set' ? 248 : 254;
  if ((first | 0x30) !== realType) return null;
  if (realType !== 254) return ordinal(second);
  const size = second | (((first & 0x30) ^ 0x30) << 4);
  return prefixed(size > 255 ? 2 : 1, hex(column, column.dataType === 'binary' ? size : 0));
}

const opaque = (metadata: Cursor) => prefixed(metadata.byte());

type Format = [dataTypes: string, code: number, read: (metadata: Cursor, column: Column) => Field | null];

const formats: Format[] = [
  ['tinyint', 1, (_, column) => integer(1, column.unsigned)],
  ['smallint', 2, (_, column) => integer(2, column.unsigned)],
  ['mediumint', 9, (_, column) => integer(3, column.unsigned)],
  ['int', 3, (_, column) => integer(4, column.unsigned)],
  ['bigint', 8, (_, column) => integer(8, column.unsigned)],
  ['decimal', 246, decimal],
  ['float', 4, float],
  ['double', 5, float],
  ['bit', 16, bit],
  ['year', 13, () => fixed(1, (bytes, at) => String(bytes[at] === 0 ? 0 : 1900 + bytes[at]!))],
  ['date', 10, () => fixed(3, dateLiteral)],
  ['timestamp', 17, withFraction(4, timestampLiteral)],
  ['datetime', 18, withFraction(5, datetimeLiteral)],
  ['time', 19, withFraction(3, timeLiteral)],
  ['char binary enum set', 254, string],
  ['varchar varbinary', 15, (metadata, column) => prefixed(metadata.uint(2) > 255 ? 2 : 1, hex(column))],
  ['tinytext text mediumtext longtext', 252, (metadata, column) => prefixed(metadata.byte(), hex(column))],
  ['tinyblob blob mediumblob longblob', 252, (metadata, column) => prefixed(metadata.byte(), hex(column))],
  ['json', 245, opaque],
  ['vector', 242, opaque],
  ['geometry point linestring polygon multipoint multilinestring multipolygon', 255, opaque],
  ['geomcollection geometrycollection', 255, opaque],
];
const formatOf = new Map(formats.flatMap((format) => format[0].split(' ').map((dataType) => [dataType, format])));

/** Whether rows with a column of this type can be read from the log. */
export const isKnownType = (column: Column) => formatOf.has(column.dataType);

/** Reads a column's share of a table map's metadata. Null when the log has another type in its place. */
export function readField(code: number, metadata: Cursor, column: Column): Field | null {
  const format = formatOf.get(column.dataType);
  return format?.[1] === code ? format[2](metadata, column) : null;
}
