import { malformed } from './sql-error.ts';

/** Reads a payload from left to right. Reading past its end is a malformed packet. */
export class Reader {
  constructor(
    readonly buffer: Buffer,
    public at = 0,
  ) {}

  get done(): boolean {
    return this.at >= this.buffer.length;
  }

  /** Gives where the skipped bytes start. */
  skip(length: number): number {
    if (length > this.buffer.length - this.at) throw malformed();
    this.at += length;
    return this.at - length;
  }

  int(length: 1 | 2 | 3 | 4): number {
    return this.buffer.readUIntLE(this.skip(length), length);
  }

  bytes(length: number): Buffer {
    return this.buffer.subarray(this.skip(length), this.at);
  }

  /** A length-encoded integer; inexact past 2^53, which no length reaches. */
  count(): number {
    const first = this.int(1);
    if (first < 0xfb) return first;
    if (first === 0xfc) return this.int(2);
    if (first === 0xfd) return this.int(3);
    if (first === 0xfe) return this.int(4) + this.int(4) * 2 ** 32;
    throw malformed();
  }

  counted(): Buffer {
    return this.bytes(this.count());
  }

  /** Up to a zero byte, or to the end. */
  terminated(): Buffer {
    const end = this.buffer.indexOf(0, this.at);
    if (end < 0) return this.rest();
    return this.bytes(end + 1 - this.at).subarray(0, -1);
  }

  rest(): Buffer {
    return this.bytes(this.buffer.length - this.at);
  }
}

export function int(value: number, length: number): Buffer {
  const bytes = Buffer.alloc(length);
  bytes.writeUIntLE(value, 0, Math.min(length, 6));
  return bytes;
}

export function count(value: number): Buffer {
  if (value < 0xfb) return Buffer.of(value);
  const [mark, length] = value < 2 ** 16 ? [0xfc, 2] : value < 2 ** 24 ? [0xfd, 3] : [0xfe, 8];
  return Buffer.concat([Buffer.of(mark), int(value, length)]);
}

export const counted = (bytes: Buffer) => Buffer.concat([count(bytes.length), bytes]);

export const terminated = (text: string) => Buffer.from(`${text}\0`);

/** SQL is held as "wire text", one character a byte, so that binary data and every character set pass unchanged. */
export const toWire = (text: string) => Buffer.from(text).toString('latin1');
export const fromWire = (text: string) => Buffer.from(text, 'latin1').toString();

export function textCommand(command: number, wireText: string): Buffer {
  const payload = Buffer.allocUnsafe(1 + wireText.length);
  payload[0] = command;
  payload.write(wireText, 1, 'latin1');
  return payload;
}
