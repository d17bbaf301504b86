// Old clients stored emoji as two surrogates. MySQL refuses those in UTF-8 and UTF-32, but not while it converts a value
// to one of them. So such a value is spelled in another charset than its column's.
import { isUtf8 } from 'node:buffer';
import type { Column } from '../catalog/table.ts';

export type Encoding = 'utf8' | 'utf32';

/** Null where a column cannot hold surrogates, or takes them as they are. */
export function encodingOf({ charset, dataType }: Column): Encoding | null {
  if (dataType === 'enum' || dataType === 'set') return null;
  return charset === 'utf32' ? 'utf32' : charset?.startsWith('utf8') ? 'utf8' : null;
}

export function hasSurrogates(value: Buffer, encoding: Encoding): boolean {
  if (encoding === 'utf8') return !isUtf8(value);
  for (let at = 0; at < value.length; at += 4) if (value.readUInt32BE(at) >> 11 === 0x1b) return true;
  return false;
}

/** The same test for a column's value in upper-case hex. Most values are cleared without being decoded. */
export function hexHasSurrogates(hex: string, column: Column): boolean {
  const encoding = /ED[AB]|0000D/.test(hex) && encodingOf(column);
  return encoding ? hasSurrogates(Buffer.from(hex, 'hex'), encoding) : false;
}

/** The same test in SQL, which is false for NULL. It looks at bytes, since a failed conversion would fail a write. */
export function hasSurrogatesSql(sql: string, { charset }: Column): string {
  const pattern = charset === 'utf32' ? '^(?:.{8})*?0000D[89A-F]' : '^(?:..)*?ED[AB]';
  return `(${sql} IS NOT NULL AND HEX(${sql}) REGEXP '${pattern}')`;
}

/** UTF-8 goes as UTF-32. A UTF-32 value can only have come from UCS-2, and goes as that. */
export function surrogatesSql(value: Buffer, encoding: Encoding): string {
  if (encoding === 'utf32') return `_ucs2 X'${value.toString('hex').replaceAll(/0000(.{4})/g, '$1')}'`;
  const runs = value.toString('latin1').split(/(\xed[\xa0-\xbf][\x80-\xbf])/);
  const literals = runs.map((run, at) => {
    const bytes = Buffer.from(run, 'latin1');
    if (at % 2 === 0) return `CONVERT(_utf8mb4 X'${bytes.toString('hex')}' USING utf32)`;
    return `_ucs2 X'${(0xd000 | ((bytes[1]! & 0x3f) << 6) | (bytes[2]! & 0x3f)).toString(16)}'`;
  });
  return `CONCAT(${literals.join()})`;
}

/** Cuts a value between characters, into pieces of at most `most` bytes. */
export function* piecesOf(value: Buffer, encoding: Encoding, most: number): Generator<Buffer> {
  const starts = (at: number) => (encoding === 'utf32' ? at % 4 === 0 : (value[at]! & 0xc0) !== 0x80);
  for (let start = 0, end; start < value.length; start = end) {
    end = Math.min(value.length, start + most);
    while (end < value.length && !starts(end)) end--;
    yield value.subarray(start, end);
  }
}
