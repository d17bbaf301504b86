import type { Session } from '../connection/session.ts';
import { RESTORE_TEXT_SETTINGS } from '../connection/settings.ts';
import type { Lines } from './load-data.ts';
import { loneRowCommands } from './lone-row.ts';
import type { RowCodec } from './row-codec.ts';
import type { SqlBuffer } from './sql-buffer.ts';

const [OPEN, CLOSE, COMMA] = [0x28, 0x29, 0x2c];
/** A longer statement's parse tree no longer fits the server's processor cache. */
const STATEMENT_BYTES = 32 << 10;
const SEMICOLON = Buffer.from(';');

/** One target table's unsent rows. */
export interface Inbox {
  /** `INSERT INTO … (columns)`. */
  insert: string;
  ending: string;
  sql: SqlBuffer;
  /** Where its last statement starts. */
  statementAt: number;
  /** Takes the rows that it can. Only for a writer's one inbox, since each load is a command of its own. */
  lines: Lines | null;
}

type Command = (session: Session) => Promise<void>;

const statements =
  (sql: Buffer[]): Command =>
  ({ wire }) =>
    wire.several(...sql);

export interface WriterEvents {
  /** A batch is waiting behind the one in flight, or no longer is. */
  onBacklog(full: boolean): void;
  onError(error: unknown): void;
}

/**
 * Inserts into all the target tables of one session, with one command for a batch of rows whichever tables they are
 * for. Commands are never pipelined: after a deadlock has ended the transaction, the next would commit by itself.
 */
export class Writer {
  readonly #session: Session;
  readonly #batchBytes: number;
  readonly #events: WriterEvents;
  readonly #filled = new Set<Inbox>();
  #filledBytes = 0;
  #sendsBytes = false;
  #queue: Command[] = [];
  #sending: Promise<void> | null = null;

  constructor(session: Session, batchBytes: number, events: WriterEvents) {
    this.#session = session;
    this.#batchBytes = Math.min(batchBytes, session.maxAllowedPacket / 4);
    this.#events = events;
  }

  add(inbox: Inbox, codec: RowCodec, row: Buffer, start: number, end: number): void {
    const loaded = end - start < this.#session.maxAllowedPacket / 8 && inbox.lines?.add(codec, row, start);
    const bytes = loaded || this.#addValues(inbox, codec, row, start, end);
    if (bytes === 0) return;
    this.#filled.add(inbox);
    this.#filledBytes += bytes;
    if (this.#filledBytes < this.#batchBytes) return;
    if (!this.#sendsBytes && !codec.hasJson && !inbox.lines) {
      // MySQL then does not look for multi-byte characters as it parses. It still checks what it stores.
      this.#sendsBytes = true;
      void this.#session.wire.ensure('SET NAMES binary');
    }
    this.flush();
  }

  /** Gives how much it added to the inbox's SQL: nothing for a row that is sent by itself. */
  #addValues(inbox: Inbox, codec: RowCodec, row: Buffer, start: number, end: number): number {
    const { sql } = inbox;
    const { maxAllowedPacket } = this.#session;
    const before = sql.length;
    let { statementAt } = inbox;
    if (end - start < maxAllowedPacket / 2) {
      if (before === 0 || before - inbox.statementAt > STATEMENT_BYTES) {
        sql.text(`${before === 0 ? '' : `${inbox.ending};`}${inbox.insert} VALUES `);
        statementAt = before;
      } else sql.byte(COMMA);
      sql.byte(OPEN);
      if (codec.write(sql, row, start)) sql.byte(CLOSE);
      else sql.length = before;
    }
    if (sql.length === before || sql.length - before > maxAllowedPacket / 2) {
      sql.length = before;
      for (const command of loneRowCommands(inbox.insert, codec, row, start, maxAllowedPacket))
        this.#send(statements([command]));
    } else inbox.statementAt = statementAt;
    return sql.length - before;
  }

  flush(): void {
    const filled = [...this.#filled];
    const inserts = filled.flatMap(({ sql, ending }) =>
      sql.length > 0 ? [SEMICOLON, sql.take(), Buffer.from(ending)] : [],
    );
    this.#filled.clear();
    this.#filledBytes = 0;
    for (const load of filled.flatMap(({ lines }) => lines?.take() ?? [])) this.#send(load);
    if (inserts.length > 0) this.#send(statements(inserts.slice(1)));
  }

  /** Drops the batches that have not been sent. */
  discard(): void {
    this.#queue = [];
  }

  /** Waits for the last batch, and leaves the session as it was. */
  async finish(): Promise<void> {
    await this.#sending;
    if (this.#sendsBytes) await this.#session.wire.ensure(RESTORE_TEXT_SETTINGS);
  }

  #send(command: Command): void {
    this.#queue.push(command);
    if (this.#sending) this.#events.onBacklog(true);
    else this.#sending = this.#drain();
  }

  async #drain(): Promise<void> {
    for (let command; (command = this.#queue.shift());) {
      const sent = command(this.#session);
      if (this.#queue.length === 0) this.#events.onBacklog(false);
      await sent.catch((error: unknown) => this.#events.onError(error));
    }
    this.#sending = null;
  }
}
