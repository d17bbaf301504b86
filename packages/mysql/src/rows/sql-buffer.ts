const QUOTE = 0x27;
const BACKSLASH = 0x5c;
const BINARY = Buffer.from('_binary');
const HEX = Buffer.from("_binary X'");
const HEX_DIGITS = Buffer.from('0123456789abcdef');
/** How much of a statement the process list shows. */
const SHOWN_BYTES = 65_536;

/** SQL under construction, as bytes. Values are copied in from packets without ever becoming strings. */
export class SqlBuffer {
  length = 0;
  #bytes = Buffer.alloc(0);
  /** The next batch is likely as long as the last, and growing in steps makes garbage. */
  #expected = 0;

  text(sql: string): void {
    this.#reserve(sql.length * 3);
    this.length += this.#bytes.write(sql, this.length);
  }

  byte(code: number): void {
    this.#reserve(1);
    this.#bytes[this.length++] = code;
  }

  /** For the few bytes of a number or keyword, a loop beats a call into Node. */
  raw(from: Buffer, start = 0, end = from.length): void {
    this.#reserve(end - start);
    const bytes = this.#bytes;
    let length = this.length;
    for (let at = start; at < end; at++) bytes[length++] = from[at]!;
    this.length = length;
  }

  /**
   * Safe for any bytes, since in the connection's utf8mb4 no character has a quote or backslash as a part.
   * Tells whether they were all ASCII.
   */
  quoted(from: Buffer, start: number, end: number): boolean {
    this.#reserve(2 * (end - start) + 2);
    const bytes = this.#bytes;
    let length = this.length;
    let bits = 0;
    bytes[length++] = QUOTE;
    for (let at = start; at < end; at++) {
      const code = from[at]!;
      if (code === QUOTE || code === BACKSLASH) bytes[length++] = BACKSLASH;
      bytes[length++] = code;
      bits |= code;
    }
    bytes[length++] = QUOTE;
    this.length = length;
    return bits < 0x80;
  }

  /** On MySQL 9, everybody's queries of the process list fail while it would show bytes that are not text. */
  binary(from: Buffer, start: number, end: number): void {
    const before = this.length;
    this.raw(BINARY);
    if (this.quoted(from, start, end) || before > SHOWN_BYTES) return;
    this.length = before;
    this.raw(HEX);
    this.#reserve(2 * (end - start) + 1);
    const bytes = this.#bytes;
    let length = this.length;
    for (let at = start; at < end; at++) {
      bytes[length++] = HEX_DIGITS[from[at]! >> 4]!;
      bytes[length++] = HEX_DIGITS[from[at]! & 15]!;
    }
    bytes[length++] = QUOTE;
    this.length = length;
  }

  /** Hands over what was written and starts afresh. */
  take(): Buffer {
    const written = this.#bytes.subarray(0, this.length);
    this.#bytes = Buffer.alloc(0);
    this.#expected = Math.min(this.length, 1 << 20);
    this.length = 0;
    return written;
  }

  #reserve(more: number): void {
    if (this.length + more <= this.#bytes.length) return;
    const grown = Buffer.allocUnsafe(Math.max(this.#expected, this.length * 2, this.length + more) + 2048);
    this.#bytes.copy(grown, 0, 0, this.length);
    this.#bytes = grown;
  }
}
