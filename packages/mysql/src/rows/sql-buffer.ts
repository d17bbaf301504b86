const QUOTE = 0x27;
const BACKSLASH = 0x5c;
const [TAB, NEWLINE] = [0x09, 0x0a];
const BINARY = Buffer.from('_binary');
const HEX = Buffer.from("_binary X'");
const HEX_DIGITS = Buffer.from('0123456789abcdef');
/** How much of a statement the process list shows. */
const SHOWN_BYTES = 65_536;
const [LOW_BITS, HIGH_BITS] = [0x01010101, 0x80808080 | 0];

const wordsOf = (bytes: Buffer) => new DataView(bytes.buffer, bytes.byteOffset, bytes.length);

/** Not 0 if any of a word's four bytes is this one: only a zero byte gains its high bit when 1 is taken from it. */
function holds(word: number, code: number): number {
  const others = word ^ Math.imul(code, LOW_BITS);
  return (others - LOW_BITS) & ~others & HIGH_BITS;
}

/** SQL under construction, as bytes. Values are copied in from packets without ever becoming strings. */
export class SqlBuffer {
  length = 0;
  #bytes = Buffer.alloc(0);
  #words = wordsOf(this.#bytes);
  /** Rows come many to a buffer, so its view is kept. */
  #source: Buffer = this.#bytes;
  #sourceWords = this.#words;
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
    this.byte(QUOTE);
    const ascii = this.#escape(from, start, end, QUOTE, QUOTE);
    this.byte(QUOTE);
    return ascii;
  }

  /** A field of a line for LOAD DATA. Tells whether its bytes were all ASCII. */
  field(from: Buffer, start: number, end: number): boolean {
    return this.#escape(from, start, end, TAB, NEWLINE);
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

  /** Escapes backslashes and two other bytes. It sees every byte of a move, so it takes four at a time. */
  #escape(from: Buffer, start: number, end: number, one: number, other: number): boolean {
    this.#reserve(2 * (end - start));
    if (from !== this.#source) [this.#source, this.#sourceWords] = [from, wordsOf(from)];
    const [bytes, words, sourceWords] = [this.#bytes, this.#words, this.#sourceWords];
    let length = this.length;
    let bits = 0;
    for (let at = start; at < end;) {
      for (; at + 4 <= end; at += 4, length += 4) {
        const word = sourceWords.getInt32(at, true);
        if (holds(word, one) | holds(word, other) | holds(word, BACKSLASH)) break;
        words.setInt32(length, word, true);
        bits |= word;
      }
      for (const stop = Math.min(at + 4, end); at < stop; at++) {
        const code = from[at]!;
        if (code === one || code === other || code === BACKSLASH) bytes[length++] = BACKSLASH;
        bytes[length++] = code;
        bits |= code;
      }
    }
    this.length = length;
    return (bits & HIGH_BITS) === 0;
  }

  #reserve(more: number): void {
    if (this.length + more <= this.#bytes.length) return;
    const grown = Buffer.allocUnsafe(Math.max(this.#expected, this.length * 2, this.length + more) + 2048);
    this.#bytes.copy(grown, 0, 0, this.length);
    this.#bytes = grown;
    this.#words = wordsOf(grown);
  }
}
