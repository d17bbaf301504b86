import { Reader } from './bytes.ts';
import { fullPacket, Header, Status } from './constants.ts';
import type { Sequenced } from './framing.ts';
import { parseOk } from './results.ts';
import { malformed, SqlError } from './sql-error.ts';

/** What a command is answered with: results, a prepared statement's description, or rows up to an EOF. */
export type Expected = 'results' | 'prepared' | 'rows';

/** Enough of a packet to tell what it is, and the whole of an error. */
const glance = 1024;

/**
 * Finds the end of a server's response as its bytes go by. Packets stay where they are: only their numbers and the
 * closing status are set, in place. A closing error is kept back, for the caller to pass on or to act upon.
 */
export class Response {
  done = false;
  error: SqlError | undefined;
  status: number | undefined;
  warnings = 0;
  generatedId = false;
  /** Set when the server asks for a local file: the number of the first packet to send it in. */
  fileSequence: number | undefined;
  private state: Expected | 'definitions' | 'columns';
  private ending = false;
  private eofsLeft = 0;
  private unread = 0;
  private continued = false;
  private carried: Buffer | undefined;

  constructor(
    expected: Expected,
    private readonly line: Sequenced,
    /** Status flags to add, for what the client's connection has and the server's has not. */
    private readonly flags = 0,
  ) {
    this.state = expected;
  }

  /** Gives the bytes that may go on to the client now. */
  take(chunk: Buffer): Buffer {
    const bytes = this.carried ? Buffer.concat([this.carried, chunk]) : chunk;
    this.carried = undefined;
    let at = this.unread;
    while (at < bytes.length && !this.ending) {
      const length = at + 4 > bytes.length ? Infinity : bytes.readUIntLE(at, 3);
      if (at + 4 + Math.min(length, glance) > bytes.length) {
        this.carried = bytes.subarray(at);
        this.unread = 0;
        return bytes.subarray(0, at);
      }
      if (!this.continued) this.inspect(bytes, at + 4, length);
      if (this.error) {
        this.done = true;
        return bytes.subarray(0, at);
      }
      this.continued = length === fullPacket;
      bytes[at + 3] = this.line.sequence++;
      at += 4 + length;
    }
    if (at < bytes.length) throw malformed();
    this.unread = at - bytes.length;
    this.done = this.ending && this.unread === 0;
    return bytes;
  }

  private inspect(bytes: Buffer, at: number, length: number): void {
    const first = length === 0 ? undefined : bytes[at];
    if (first === Header.error) this.error = new SqlError(bytes.subarray(at, at + length));
    else if (first === Header.eof && length === 5) this.endOfList(bytes, at);
    else if (this.state === 'prepared') {
      const reader = new Reader(bytes, at + 5);
      this.eofsLeft = Number(reader.int(2) > 0) + Number(reader.int(2) > 0);
      this.ending = this.eofsLeft === 0;
      this.state = 'definitions';
    } else if (this.state !== 'results') return;
    else if (first === Header.localFile) this.fileSequence = bytes.readUInt8(at - 1) + 1;
    else if (first !== Header.ok) this.state = 'columns';
    else {
      const { generatedId, statusAt, warnings } = parseOk(new Reader(bytes, at));
      this.generatedId ||= generatedId;
      this.warnings += warnings;
      this.endOfResult(bytes, statusAt);
    }
  }

  private endOfList(bytes: Buffer, at: number): void {
    if (this.state === 'definitions') this.ending = --this.eofsLeft === 0;
    else if (this.state === 'columns' && !(bytes.readUInt16LE(at + 3) & Status.cursorExists)) this.state = 'rows';
    else {
      this.warnings += bytes.readUInt16LE(at + 1);
      this.endOfResult(bytes, at + 3);
    }
  }

  private endOfResult(bytes: Buffer, statusAt: number): void {
    this.status = bytes.readUInt16LE(statusAt);
    if (this.flags !== 0) bytes.writeUInt16LE(this.status | this.flags, statusAt);
    this.ending = !(this.status & Status.moreResults);
    this.state = 'results';
  }
}
