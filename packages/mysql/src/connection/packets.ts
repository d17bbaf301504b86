// MySQL's packet framing and length-encoded values.

const MAX_PAYLOAD = 0xffffff;
export const NULL_CELL = 0xfb;

/** Called with a payload that lies in `buffer` between `start` and `end`. */
export type OnPayload = (buffer: Buffer, start: number, end: number) => void;

/** Turns a stream of chunks into payloads, copying only what straddles chunks. */
export function packetReader(onPayload: OnPayload): (chunk: Buffer) => void {
  /** The start of a packet, and how many bytes would complete it or its header. */
  let held: Buffer[] = [];
  let missing = 0;
  let pieces: Buffer[] = [];
  const read = (buffer: Buffer, from: number) => {
    let at = from;
    for (;;) {
      const length = at + 4 <= buffer.length ? buffer[at]! | (buffer[at + 1]! << 8) | (buffer[at + 2]! << 16) : 0;
      const end = at + 4 + length;
      missing = end - buffer.length;
      if (missing > 0) break;
      if (length === MAX_PAYLOAD) pieces.push(buffer.subarray(at + 4, end));
      else if (pieces.length === 0) onPayload(buffer, at + 4, end);
      else {
        const whole = Buffer.concat([...pieces, buffer.subarray(at + 4, end)]);
        pieces = [];
        onPayload(whole, 0, whole.length);
      }
      at = end;
    }
    held = at < buffer.length ? [buffer.subarray(at)] : [];
  };
  return (chunk) => {
    let at = 0;
    while (held.length > 0 && at < chunk.length) {
      const part = chunk.subarray(at, at + missing);
      held.push(part);
      at += part.length;
      missing -= part.length;
      if (missing === 0) read(Buffer.concat(held), 0);
    }
    if (at < chunk.length) read(chunk, at);
  };
}

/** The buffers to write for one command, whose payload is `parts` joined. */
export function frame(parts: Buffer[], firstSequence = 0): Buffer[] {
  const framed: Buffer[] = [];
  let left = parts.reduce((sum, part) => sum + part.length, 0);
  let sequence = firstSequence;
  let room = 0;
  const startPacket = () => {
    room = Math.min(left, MAX_PAYLOAD);
    left -= room;
    framed.push(Buffer.from([room, room >> 8, room >> 16, sequence++]));
    return room === MAX_PAYLOAD;
  };
  // A full packet is always followed by another, if need be an empty one.
  let full = startPacket();
  for (let part of parts) {
    while (full && part.length >= room) {
      framed.push(part.subarray(0, room));
      part = part.subarray(room);
      full = startPacket();
    }
    framed.push(part);
    room -= part.length;
  }
  return framed;
}

/** The answer to a request for a local file: its bytes, then an empty packet. */
export function frameFile(bytes: Buffer): Buffer[] {
  const packets = Math.floor(bytes.length / MAX_PAYLOAD) + 1;
  return [...frame([bytes], 2), ...frame([], 2 + packets)];
}

/** How many bytes the length-encoded integer at `at` takes. */
export function integerSize(buffer: Buffer, at: number): number {
  const first = buffer[at]!;
  return first <= NULL_CELL ? 1 : first === 0xfc ? 3 : first === 0xfd ? 4 : 9;
}

export function readInteger(buffer: Buffer, at: number): number {
  const size = integerSize(buffer, at);
  return size === 1 ? buffer[at]! : buffer.readUIntLE(at + 1, Math.min(size - 1, 6));
}

/** Where the cell that starts at `at` in a text-protocol row ends. */
export function cellEnd(buffer: Buffer, at: number): number {
  const first = buffer[at]!;
  if (first < NULL_CELL) return at + 1 + first;
  return first === NULL_CELL ? at + 1 : at + integerSize(buffer, at) + readInteger(buffer, at);
}

export function cellBytes(buffer: Buffer, at: number): Buffer | null {
  return buffer[at] === NULL_CELL ? null : buffer.subarray(at + integerSize(buffer, at), cellEnd(buffer, at));
}

export function cellText(buffer: Buffer, at: number): string | null {
  return buffer[at] === NULL_CELL ? null : buffer.toString('utf8', at + integerSize(buffer, at), cellEnd(buffer, at));
}

export function rowTexts(buffer: Buffer, start: number, end: number): (string | null)[] {
  const cells = [];
  for (let at = start; at < end; at = cellEnd(buffer, at)) cells.push(cellText(buffer, at));
  return cells;
}
