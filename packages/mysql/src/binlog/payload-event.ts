import { decompress, Decompress } from 'fzstd';
import type { Cursor } from './cursor.ts';

export const headerSize = 19;
const sizeAt = 9;
const [compressionField, unpackedSizeField] = [2, 3];
const [zstd, uncompressed] = [0, 255];
/** Up to here a transaction is unpacked in one go, which spares it the megabytes of a stream's window. */
const smallSize = 1 << 20;
/** zstd can pack 128 KiB into 4 bytes, so a slice gives at most 16 MiB. */
const sliceSize = 512;

function* unpack(event: Cursor): Generator<Uint8Array> {
  const fields = new Map<number, number>();
  for (let field = event.packed(); field !== 0; field = event.packed()) {
    const size = event.packed();
    const end = event.at + size;
    fields.set(field, event.packed());
    event.skip(end - event.at);
  }
  const packed = event.take(event.end - event.at);
  const [compression, size = Infinity] = [fields.get(compressionField), fields.get(unpackedSizeField)];
  if (compression === uncompressed) return yield packed;
  if (compression !== zstd) throw new Error(`a transaction is compressed with unknown algorithm ${compression}`);
  if (size <= smallSize) return yield decompress(packed, new Uint8Array(size));

  const blocks: Uint8Array[] = [];
  const stream = new Decompress((block) => blocks.push(block));
  for (let at = 0; at < packed.length; at += sliceSize) {
    stream.push(packed.subarray(at, at + sliceSize), at + sliceSize >= packed.length);
    yield* blocks.splice(0);
  }
}

/** The events inside a compressed transaction, unpacked as they are asked for. They have no checksums. */
export function* payloadEvents(event: Cursor): Generator<Buffer> {
  let pieces: Uint8Array[] = [];
  let [held, needed] = [0, headerSize];
  for (const block of unpack(event)) {
    pieces.push(block);
    held += block.length;
    if (held < needed) continue;
    let rest = Buffer.concat(pieces);
    for (;;) {
      needed = rest.length < headerSize ? headerSize : rest.readUInt32LE(sizeAt);
      if (needed < headerSize) throw new Error('an event is shorter than its header');
      if (rest.length < needed) break;
      yield rest.subarray(0, needed);
      rest = rest.subarray(needed);
    }
    [pieces, held] = [[rest], rest.length];
  }
  if (held > 0) throw new Error('a compressed transaction ends within an event');
}
