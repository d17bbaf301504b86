/** Reads a part of a buffer from front to back, and throws rather than read past that part's end. */
export class Cursor {
  readonly bytes: Buffer;
  readonly end: number;
  at: number;

  constructor(bytes: Buffer, at: number, end: number) {
    this.bytes = bytes;
    this.at = at;
    this.end = end;
  }

  /** Steps over `length` bytes and gives the offset of the first. */
  skip(length: number): number {
    const start = this.at;
    if (length < 0 || start + length > this.end) throw new RangeError('an event is shorter than its contents');
    this.at += length;
    return start;
  }

  byte(): number {
    return this.bytes[this.skip(1)]!;
  }

  /** A little-endian integer. Multiplies, since bit operators stop at 31 bits. */
  uint(length: number): number {
    const start = this.skip(length);
    let value = 0;
    for (let at = start + length - 1; at >= start; at--) value = value * 256 + this.bytes[at]!;
    return value;
  }

  /** The protocol's length-encoded integer. */
  packed(): number {
    const first = this.byte();
    return first < 251 ? first : this.uint(first === 252 ? 2 : first === 253 ? 3 : 8);
  }

  /** The integer of MySQL's serialization library: its trailing one bits count the bytes that follow. */
  varint(): bigint {
    const first = this.byte();
    let more = 0;
    while (more < 8 && (first >> more) & 1) more++;
    const rest = BigInt(`0x0${Buffer.from(this.take(more)).reverse().toString('hex')}`);
    return more === 8 ? rest : (rest << BigInt(7 - more)) | BigInt(first >> (more + 1));
  }

  take(length: number): Buffer {
    return this.bytes.subarray(this.skip(length), this.at);
  }

  text(length: number): string {
    return this.bytes.toString('utf8', this.skip(length), this.at);
  }

  /** Whether the next bytes are these. For short runs a loop is faster than a call into Node. */
  startsWith(expected: Uint8Array): boolean {
    if (this.at + expected.length > this.end) return false;
    for (let i = 0; i < expected.length; i++) if (this.bytes[this.at + i] !== expected[i]) return false;
    return true;
  }
}
