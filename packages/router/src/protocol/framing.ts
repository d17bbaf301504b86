import { fullPacket } from './constants.ts';
import { SqlError } from './sql-error.ts';

export interface Sequenced {
  /** The number of the next packet. */
  sequence: number;
}

/** The payloads as packets, numbered on from `line`. */
export function frame(payloads: Buffer[], line: Sequenced): Buffer {
  let size = 0;
  for (const { length } of payloads) size += length + 4 * (Math.floor(length / fullPacket) + 1);
  const packets = Buffer.allocUnsafe(size);
  let at = 0;
  for (const payload of payloads) {
    for (let from = 0; from <= payload.length; from += fullPacket) {
      const length = Math.min(payload.length - from, fullPacket);
      packets.writeUIntLE(length, at, 3);
      packets[at + 3] = line.sequence++;
      packets.set(length === payload.length ? payload : payload.subarray(from, from + length), at + 4);
      at += 4 + length;
    }
  }
  return packets;
}

/** Joins a stream's packets into messages, taking no memory for bytes that have not come. */
export class Deframer {
  private chunks: Buffer[] = [];
  private size = 0;
  private needed = 4;
  private parts: Buffer[] = [];

  /** `line` is left ready to answer the last packet seen. */
  constructor(
    public limit: number,
    private readonly line: Sequenced = { sequence: 0 },
  ) {}

  get buffered(): number {
    return this.size;
  }

  push(chunk: Buffer): void {
    this.chunks.push(chunk);
    this.size += chunk.length;
  }

  next(): Buffer | undefined {
    while (this.size >= this.needed) {
      const bytes = this.joined();
      const length = bytes.readUIntLE(0, 3);
      this.line.sequence = bytes.readUInt8(3) + 1;
      if (this.parts.length * fullPacket + length > this.limit) {
        throw SqlError.of('packetTooLarge', `Got a packet bigger than the router's limit of ${this.limit} bytes`);
      }
      this.needed = 4 + length;
      if (this.size < this.needed) break;
      const part = bytes.subarray(4, this.needed);
      this.size -= this.needed;
      this.chunks = this.size === 0 ? [] : [bytes.subarray(this.needed)];
      this.needed = 4;
      if (length === fullPacket) this.parts.push(part);
      else return this.parts.length === 0 ? part : Buffer.concat([...this.parts.splice(0), part]);
    }
    return undefined;
  }

  /** Gives up the bytes that belong to no message yet. */
  takeRest(): Buffer {
    const rest = this.joined();
    this.chunks = [];
    this.size = 0;
    return rest;
  }

  private joined(): Buffer {
    const [first] = this.chunks;
    if (first && this.chunks.length === 1) return first;
    const all = Buffer.concat(this.chunks);
    this.chunks = [all];
    return all;
  }
}
