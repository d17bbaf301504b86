import { Problem } from '@railswitch/contract';
import type { Column, TableName } from '../catalog/table.ts';
import { cellBytes, cellEnd, type OnPayload } from '../connection/packets.ts';
import { quoteId, quoteTable } from '../connection/quote.ts';
import type { Session } from '../connection/session.ts';
import { Lines } from './load-data.ts';
import { RowCodec } from './row-codec.ts';
import { SqlBuffer } from './sql-buffer.ts';
import { Writer } from './writer.ts';

export interface Delivery {
  session: Session;
  table: TableName;
  /** Follows the values of each INSERT, but for that of a row that fits no batch. */
  ending?: string;
}

export interface Read extends Omit<Delivery, 'ending'> {
  /** The same names in every read, and defined alike in every target. */
  columns: Column[];
  /** The table is aliased `s`. */
  where: string;
  forceIndex?: string | undefined;
}

export interface Route {
  column: Column;
  /** An index into the targets, or -1. */
  pick(value: Buffer): number;
}

export interface TransferRequest {
  reads: Read[];
  targets: Delivery[];
  /** Without one, every target gets every row. */
  route?: Route | undefined;
  /** REPLACE is only for targets whose one unique key is the row's own. */
  verb?: 'INSERT' | 'REPLACE';
  /** Plain inserts may go by LOAD DATA where a server allows it, and can then fail with `NotLoaded`. */
  mayLoad?: boolean | undefined;
}

export interface Transferred {
  rows: number;
  bytes: number;
  perRead: number[];
  perTarget: number[];
}

/** The batch size is shared out between the target sessions, within these bounds. */
const BATCH_BYTES = { total: 2 << 20, least: 32 << 10, most: 256 << 10 };

function selectSql({ table, where, forceIndex }: Read, selected: string[]): string {
  const hint = forceIndex ? ` FORCE INDEX (${quoteId(forceIndex)})` : '';
  return `SELECT ${selected.join(', ') || '0'} FROM ${quoteTable(table)} AS s${hint} WHERE ${where}`;
}

function unroutable({ table }: Read, { column }: Route, value: Buffer | null): Problem {
  const shown = value ? JSON.stringify(value.toString('utf8', 0, 64)) : 'NULL';
  return new Problem(
    'rows-rejected',
    `${quoteTable(table)} has a row with ${column.name} = ${shown}, which belongs to none of the target shards. ` +
      'Move it to the shard that its key names, or delete it.',
  );
}

class Transfer {
  readonly #request: TransferRequest;
  readonly #done: Transferred;
  readonly #readers: Set<Session>;
  readonly #writers = new Map<Session, Writer>();
  readonly #backlogged = new Set<Session>();
  readonly #destinations;
  #failure: { error: unknown } | undefined;

  constructor(request: TransferRequest) {
    const { reads, targets } = request;
    this.#request = request;
    this.#done = { rows: 0, bytes: 0, perRead: reads.map(() => 0), perTarget: targets.map(() => 0) };
    this.#readers = new Set(reads.map(({ session }) => session));
    const sessions = new Set(targets.map(({ session }) => session));
    const batchBytes = Math.max(BATCH_BYTES.least, Math.min(BATCH_BYTES.most, BATCH_BYTES.total / sessions.size));
    for (const session of sessions) {
      if (this.#readers.has(session)) throw new Error('A session cannot read and write in one transfer.');
      const onBacklog = (full: boolean) => this.#setBacklog(session, full);
      this.#writers.set(session, new Writer(session, batchBytes, { onBacklog, onError: this.#fail }));
    }
    const columns = reads[0]?.columns ?? [];
    const names = columns.map(({ name }) => quoteId(name)).join(',');
    const loadable = request.mayLoad && !new RowCodec(columns).hasJson;
    const loads = (session: Session) =>
      loadable && session.loadsData && targets.filter((target) => target.session === session).length === 1;
    this.#destinations = targets.map(({ session, table, ending = '' }) => ({
      writer: this.#writers.get(session)!,
      insert: `${request.verb ?? 'INSERT'} INTO ${quoteTable(table)} (${names})`,
      ending,
      sql: new SqlBuffer(),
      statementAt: 0,
      lines: loads(session) ? new Lines(table, columns) : null,
    }));
  }

  async run(): Promise<Transferred> {
    const { reads, route } = this.#request;
    // Results in any other charset would be converted, which not every stored byte survives.
    const columns = [...(reads[0]?.columns ?? []), ...(route ? [route.column] : [])];
    const converted = columns.some(({ charset }) => charset && charset !== 'utf8mb4');
    const resultsIn = (charset: string) =>
      converted ? [...this.#readers].map(({ wire }) => wire.ensure(`SET character_set_results = ${charset}`)) : [];
    await Promise.all([
      ...resultsIn('binary'),
      ...reads.map((read, index) => this.#read(read, index).catch(this.#fail)),
      ...resultsIn('utf8mb4'),
    ]);
    const writers = [...this.#writers.values()];
    if (!this.#failure) for (const writer of writers) writer.flush();
    await Promise.all(writers.map((writer) => writer.finish()));
    if (this.#failure) throw this.#failure.error;
    return this.#done;
  }

  async #read(read: Read, index: number): Promise<void> {
    const { route } = this.#request;
    const done = this.#done;
    const codec = new RowCodec(read.columns);
    const deliver = (target: number, row: Buffer, start: number, end: number) => {
      const destination = this.#destinations[target]!;
      destination.writer.add(destination, codec, row, start, end);
      done.perTarget[target]!++;
    };
    const distribute: OnPayload = (row, start, end) => {
      if (!route) {
        for (let target = 0; target < done.perTarget.length; target++) deliver(target, row, start, end);
        return;
      }
      const value = cellBytes(row, start);
      const target = value ? route.pick(value) : -1;
      if (target < 0) throw unroutable(read, route, value);
      deliver(target, row, cellEnd(row, start), end);
    };
    const onRow: OnPayload = (row, start, end) => {
      if (this.#failure) return;
      done.rows++;
      done.perRead[index]!++;
      done.bytes += end - start;
      try {
        distribute(row, start, end);
      } catch (error) {
        this.#fail(error);
      }
    };
    const selected = route ? [`s.${quoteId(route.column.name)}`, ...codec.selected] : codec.selected;
    await read.session.wire.query(selectSql(read, selected), { onRow });
  }

  #setBacklog(session: Session, full: boolean): void {
    if (full === this.#backlogged.has(session)) return;
    if (full) this.#backlogged.add(session);
    else this.#backlogged.delete(session);
    for (const { wire } of this.#readers) {
      if (this.#backlogged.size > 0) wire.pause();
      else wire.resume();
    }
  }

  /** The rest of every read is still received, and dropped, so that the sessions keep their snapshots. */
  readonly #fail = (error: unknown): void => {
    this.#failure ??= { error };
    for (const [session, writer] of this.#writers) {
      writer.discard();
      this.#setBacklog(session, false);
    }
  };
}

/**
 * Streams the rows of the reads into the targets. The caller owns the transactions on both sides.
 * When this settles, also with an error, every session is idle or closed.
 */
export async function transferRows(request: TransferRequest): Promise<Transferred> {
  return new Transfer(request).run();
}
