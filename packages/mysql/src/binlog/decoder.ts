import type { StatementChange } from './change.ts';
import { Cursor } from './cursor.ts';
import { readGtid, readTaggedGtid } from './gtid-event.ts';
import type { Gtid } from './gtid-set.ts';
import { headerSize, payloadEvents } from './payload-event.ts';
import { type BinlogPosition, fileNumber } from './position.ts';
import { readQuery } from './query-event.ts';
import type { RowFormat } from './row-event.ts';
import { TableMap } from './table-map.ts';

/** What must be known of a server to read its log. */
export interface LogFormat {
  serverUuid: string;
  /** Whether the first event ends in a checksum. After that each file says so itself. */
  checksums: boolean;
  foldCase: boolean;
}

export interface Listener {
  rows(body: Cursor, format: RowFormat, map: TableMap, gtid: Gtid): void;
  statement(change: StatementChange): void;
  /** Every change of this transaction has been passed on. */
  finished(gtid: Gtid): void;
}

const Type = {
  query: 2,
  rotate: 4,
  formatDescription: 15,
  xid: 16,
  loadQuery: 18,
  tableMap: 19,
  incident: 26,
  heartbeat: 27,
  gtid: 33,
  anonymousGtid: 34,
  xaPrepare: 38,
  payload: 40,
  taggedGtid: 42,
};

const rowFormats = new Map<number, RowFormat>([
  [23, { operation: 'insert', hasExtraData: false }],
  [24, { operation: 'update', hasExtraData: false }],
  [25, { operation: 'delete', hasExtraData: false }],
  [30, { operation: 'insert', hasExtraData: true }],
  [31, { operation: 'update', hasExtraData: true }],
  [32, { operation: 'delete', hasExtraData: true }],
  [39, { operation: 'update', hasExtraData: true, hasJsonDiffs: true }],
]);

/**
 * Events that change no rows themselves: a stop; a statement's variables, random seeds and file blocks; comments; a
 * file's earlier GTIDs; and group replication's own. Any type that is not named in this file stops the stream.
 */
const harmless = new Set([3, 5, 9, 11, 13, 14, 17, 28, 29, 35, 36, 37]);
const tableMapsKept = 20_000;

/** Rotations and heartbeats end in a file's name. */
const fileIn = (event: Cursor) => fileNumber(event.text(event.end - event.at));

/** Turns one replication connection's events into calls of a listener. Throws on anything that it does not understand. */
export class Decoder {
  /** Everything before it has been passed on. Past 4 GiB it stands still until the rotation that must follow. */
  readonly position: BinlogPosition;
  /** The transaction that has begun and may have more changes to come. */
  open: Gtid | null = null;
  readonly #listener: Listener;
  readonly #foldCase: boolean;
  readonly #maps = new Map<number, TableMap>();
  #checksumSize: number;
  #xid = '';

  constructor({ serverUuid, checksums, foldCase }: LogFormat, listener: Listener) {
    this.position = { serverUuid, file: 0, offset: 0 };
    this.#checksumSize = checksums ? 4 : 0;
    this.#foldCase = foldCase;
    this.#listener = listener;
  }

  /** A compressed transaction gives back its steps, all of which must be run before the next event is read. */
  read(bytes: Buffer, start: number, end: number): Iterator<void> | undefined {
    const event = new Cursor(bytes, start, end - this.#checksumSize);
    event.skip(headerSize);
    const type = bytes[start + 4]!;
    const endOffset = bytes.readUInt32LE(start + 13);
    if (type === Type.payload) return this.#readPayload(event, endOffset);
    if (type === Type.rotate) this.#rotate(event);
    // During a slow rotation a heartbeat can still give an offset in the file before.
    else if (type !== Type.heartbeat || fileIn(event) === this.position.file) {
      if (type === Type.formatDescription) this.#checksumSize = bytes[end - 5] === 0 ? 0 : 4;
      else this.#dispatch(type, event);
      this.#advance(endOffset);
    }
    return undefined;
  }

  *#readPayload(payload: Cursor, endOffset: number): Generator<void> {
    for (const bytes of payloadEvents(payload)) {
      this.#dispatch(bytes[4]!, new Cursor(bytes, headerSize, bytes.length));
      yield;
    }
    this.#advance(endOffset);
  }

  #advance(offset: number): void {
    if (offset > this.position.offset) this.position.offset = offset;
  }

  #rotate(event: Cursor): void {
    const offset = event.uint(8);
    const file = fileIn(event);
    if (!Number.isInteger(file)) throw new Error('a rotation names no file');
    this.#finish();
    Object.assign(this.position, { file, offset });
  }

  #dispatch(type: number, event: Cursor): void {
    switch (type) {
      case Type.gtid:
        return this.#begin(readGtid(event));
      case Type.taggedGtid:
        return this.#begin(readTaggedGtid(event));
      case Type.query:
        return this.#query(event, 0);
      case Type.loadQuery:
        return this.#query(event, 13);
      case Type.tableMap:
        return this.#tableMap(event);
      case Type.xaPrepare: {
        const onePhase = event.byte() !== 0;
        if (!onePhase) this.#listener.statement({ type: 'xa-prepare', gtid: this.#gtid(), xid: this.#xid });
        return this.#finish();
      }
      // The server sends heartbeats only between transactions.
      case Type.heartbeat:
      case Type.xid:
        return this.#finish();
      case Type.anonymousGtid:
        throw new Error('a transaction has no GTID, so gtid_mode was not ON');
      case Type.incident:
        throw new Error('the server reports that it failed to log some changes');
      default: {
        const format = rowFormats.get(type);
        if (format) this.#rows(event, format);
        else if (!harmless.has(type)) throw new Error(`event type ${type} is unknown`);
      }
    }
  }

  #gtid(): Gtid {
    if (!this.open) throw new Error('a change lies outside any transaction');
    return this.open;
  }

  #begin(gtid: Gtid): void {
    this.#finish();
    this.open = gtid;
    if (this.#maps.size > tableMapsKept) this.#maps.clear();
  }

  #finish(): void {
    if (this.open) this.#listener.finished(this.open);
    this.open = null;
  }

  #tableMap(event: Cursor): void {
    const id = event.uint(6);
    event.skip(2);
    if (!this.#maps.get(id)?.isRepeatedBy(event)) this.#maps.set(id, new TableMap(event, this.#foldCase));
  }

  #rows(event: Cursor, format: RowFormat): void {
    const map = this.#maps.get(event.uint(6));
    if (!map) throw new Error('a row event has no table map');
    event.skip(2);
    this.#listener.rows(event, format, map, this.#gtid());
  }

  /** Rows undone by ROLLBACK TO may stay in the log. Their keys are passed on, which costs only a needless sync. */
  #query(event: Cursor, extraHeader: number): void {
    const query = readQuery(event, extraHeader);
    if (!query || /^(COMMIT$|ROLLBACK\b|SAVEPOINT )/.test(query.sql)) return;
    const [, verb, xid = ''] = /^XA (START|END|COMMIT|ROLLBACK) (\S+)/.exec(query.sql) ?? [];
    if (!verb) this.#listener.statement({ type: 'statement', gtid: this.#gtid(), ...query });
    else if (verb === 'START' || verb === 'END') this.#xid = xid;
    else this.#listener.statement({ type: 'xa-end', gtid: this.#gtid(), xid });
  }
}
