import { count, counted, int, Reader } from './bytes.ts';
import { Header, Type } from './constants.ts';

export const ok = (status: number) => Buffer.of(Header.ok, 0, 0, status & 0xff, status >> 8, 0, 0);

export function parseOk(reader: Reader): { generatedId: boolean; statusAt: number; warnings: number } {
  reader.skip(1);
  reader.count();
  return { generatedId: reader.count() > 0, statusAt: reader.skip(2), warnings: reader.int(2) };
}

export const eof = (status: number, warnings = 0) =>
  Buffer.concat([Buffer.of(Header.eof), int(Math.min(warnings, 0xffff), 2), int(status, 2)]);

export const isEof = (payload: Buffer) => payload[0] === Header.eof && payload.length < 9;

export interface Column {
  definition: Buffer;
  type: number;
}

/** A value as it travels, without its length; null is SQL's NULL. */
export type Cell = Buffer | null;

export function parseColumn(definition: Buffer): Column {
  const reader = new Reader(definition);
  for (let name = 0; name < 6; name++) reader.counted();
  reader.skip(7);
  return { definition, type: reader.int(1) };
}

/** The column under another heading. Both are wire text. */
export function renameColumn({ definition, type }: Column, rename: (heading: string) => string): Column {
  const reader = new Reader(definition);
  for (let name = 0; name < 4; name++) reader.counted();
  const before = definition.subarray(0, reader.at);
  const heading = Buffer.from(rename(reader.counted().toString('latin1')), 'latin1');
  return { definition: Buffer.concat([before, counted(heading), reader.rest()]), type };
}

export function textColumn(name: string): Column {
  const names = ['def', '', '', '', name, ''].map((text) => counted(Buffer.from(text)));
  const fixed = [Buffer.of(0x0c), int(255, 2), int(1024, 4), Buffer.of(Type.varString), Buffer.alloc(5)];
  return { definition: Buffer.concat([...names, ...fixed]), type: Type.varString };
}

/** What comes before a result's rows. */
export const resultHead = (columns: Column[], status: number) => [
  count(columns.length),
  ...columns.map(({ definition }) => definition),
  eof(status),
];

const widths = new Map<number, number>([
  [Type.null, 0],
  [Type.tiny, 1],
  [Type.short, 2],
  [Type.year, 2],
  [Type.long, 4],
  [Type.int24, 4],
  [Type.float, 4],
  [Type.longLong, 8],
  [Type.double, 8],
]);

/** The binary protocol gives numbers a fixed width, and everything else a length. */
export function readBinary(reader: Reader, type: number): Buffer {
  const width = widths.get(type);
  return width === undefined ? reader.counted() : reader.bytes(width);
}

export const writeBinary = (value: Buffer, type: number) => (widths.has(type) ? value : counted(value));

export const isNullAt = (bitmap: Buffer, bit: number) => (bitmap.readUInt8(bit >> 3) & (1 << (bit & 7))) !== 0;

export function setNullAt(bitmap: Buffer, bit: number): void {
  bitmap[bit >> 3] = bitmap.readUInt8(bit >> 3) | (1 << (bit & 7));
}

export const bitmapBytes = (bits: number) => (bits + 7) >> 3;

/** A binary row's bitmap follows a zero byte and two unused bits. */
const firstNullBit = 10;

const textNull = Buffer.of(0xfb);

export function parseRow(payload: Buffer, columns: Column[], binary: boolean): Cell[] {
  const reader = new Reader(payload);
  if (binary) {
    reader.skip(bitmapBytes(firstNullBit + columns.length));
    return columns.map(({ type }, index) =>
      isNullAt(payload, firstNullBit + index) ? null : readBinary(reader, type),
    );
  }
  return columns.map(() => {
    if (payload[reader.at] !== textNull[0]) return reader.counted();
    reader.skip(1);
    return null;
  });
}

/** Cells beyond the columns are left out. */
export function row(cells: Cell[], columns: Column[], binary: boolean): Buffer {
  const shown = cells.slice(0, columns.length);
  if (!binary) return Buffer.concat(shown.map((cell) => (cell ? counted(cell) : textNull)));
  const values = columns.flatMap(({ type }, index) => (shown[index] ? writeBinary(shown[index], type) : []));
  const head = Buffer.alloc(bitmapBytes(firstNullBit + columns.length));
  for (const [index, cell] of shown.entries()) if (cell === null) setNullAt(head, firstNullBit + index);
  return Buffer.concat([head, ...values]);
}
