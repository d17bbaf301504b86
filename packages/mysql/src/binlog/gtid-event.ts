import type { Cursor } from './cursor.ts';
import type { Gtid } from './gtid-set.ts';

const uuidText = (bytes: Buffer) => bytes.toString('hex').replace(/^(.{8})(.{4})(.{4})(.{4})/, '$1-$2-$3-$4-');

function gtid(source: string, number: number): Gtid {
  if (number < 1 || !Number.isSafeInteger(number)) throw new Error(`a GTID of ${source} is numbered outside 1 to 2^53`);
  return { source, number };
}

/** Nearly every transaction has the source of the one before, so its text is made once. */
let last = { bytes: Buffer.alloc(16), text: uuidText(Buffer.alloc(16)) };

export function readGtid(event: Cursor): Gtid {
  event.skip(1);
  if (event.startsWith(last.bytes)) event.skip(16);
  else {
    const bytes = Buffer.from(event.take(16));
    last = { bytes, text: uuidText(bytes) };
  }
  return gtid(last.text, event.uint(8));
}

/** MySQL 8.3 and later: a version, a size and the last required field, then numbered fields in order. */
export function readTaggedGtid(event: Cursor): Gtid {
  const field = (id: bigint) => {
    if (event.varint() !== id) throw new Error(`a tagged GTID lacks field ${id}`);
  };
  for (let i = 0; i < 3; i++) event.varint();
  field(0n);
  event.varint();
  field(1n);
  const uuid = uuidText(Buffer.from(Array.from({ length: 16 }, () => Number(event.varint()))));
  field(2n);
  const number = Number(event.varint() >> 1n);
  field(3n);
  const tag = event.text(Number(event.varint()));
  return gtid(tag ? `${uuid}:${tag}` : uuid, number);
}
