import type { Endpoint } from '../connection/index.ts';
import type { StatementChange } from './change.ts';
import type { Cursor } from './cursor.ts';
import { Decoder, type Listener } from './decoder.ts';
import { Dump } from './dump.ts';
import type { Gtid, GtidSet } from './gtid-set.ts';
import type { BinlogPosition } from './position.ts';
import { readRowEvent, type RowFormat } from './row-event.ts';
import { explainDumpError, findStart, unreadable } from './start.ts';
import type { Subscriber } from './subscriber.ts';
import type { TableMap } from './table-map.ts';

/** The longest that unpacking a compressed transaction keeps the event loop to itself. */
const turnMs = 10;

/** One replication connection and the subscribers that it serves. Each of them has all that the reader started after. */
export class Reader implements Listener {
  readonly subscribers = new Set<Subscriber>();
  paused = false;
  readonly #dump: Dump;
  #decoder: Decoder | undefined;
  #foldCase = false;
  #finished: GtidSet;
  /** The latest run of finished transactions, kept apart so that each costs only a comparison. */
  #run: { first: Gtid; last: number } | undefined;
  #steps: Iterator<void> | undefined;

  constructor(endpoint: Endpoint, serverUuid: string, from: GtidSet) {
    this.#finished = from;
    this.#dump = new Dump(endpoint, (error) => this.#fail(explainDumpError(error)));
    this.#start(serverUuid, from).catch((error: Error) => this.#fail(error));
  }

  get position(): BinlogPosition | undefined {
    return this.#decoder?.position;
  }

  /** The transactions that the subscribers have in full. */
  get delivered(): GtidSet {
    return this.#run ? this.#finished.with(this.#run.first, this.#run.last) : this.#finished;
  }

  /** Whether whoever has these transactions would miss nothing by listening from now on. */
  canServe(done: GtidSet): boolean {
    const open = this.#decoder?.open;
    return !this.paused && done.contains(this.delivered) && (!open || done.has(open));
  }

  /** Before its first event the connection is left to run, or the dump would never be asked for. */
  pause(): void {
    this.paused = true;
    if (this.position?.file) this.#dump.pause();
  }

  resume(): void {
    this.paused = false;
    setImmediate(() => this.#proceed());
  }

  close(): void {
    this.#steps = undefined;
    this.#dump.close();
  }

  rows(body: Cursor, format: RowFormat, map: TableMap, gtid: Gtid): void {
    for (const subscriber of this.subscribers) {
      const watches = subscriber.watches(this.#foldCase).get(map.key);
      if (!watches || subscriber.done.has(gtid)) continue;
      for (const watch of watches) {
        for (const change of readRowEvent(body, format, map, watch, gtid)) subscriber.deliver(change);
      }
    }
  }

  statement(change: StatementChange): void {
    for (const subscriber of this.subscribers) if (!subscriber.done.has(change.gtid)) subscriber.deliver(change);
  }

  finished(gtid: Gtid): void {
    if (this.#run?.first.source === gtid.source && this.#run.last + 1 === gtid.number) this.#run.last++;
    else [this.#finished, this.#run] = [this.delivered, { first: gtid, last: gtid.number }];
  }

  async #start(serverUuid: string, from: GtidSet): Promise<void> {
    const { start, foldCase } = await findStart(this.#dump, serverUuid, from);
    this.#foldCase = foldCase;
    this.#dump.start(start, (checksums) => {
      const decoder = (this.#decoder = new Decoder({ serverUuid, checksums, foldCase }, this));
      return (bytes, at, end) => {
        try {
          this.#steps = decoder.read(bytes, at, end);
        } catch (error) {
          return this.#failToRead(error);
        }
        if (this.#steps) this.#takeTurn();
        else this.#announce();
        if (this.#steps || this.paused) this.#dump.pause();
      };
    });
  }

  #proceed(): void {
    this.#takeTurn();
    if (!this.#steps && !this.paused) this.#dump.resume();
  }

  /** Works on the compressed transaction in hand, if any. */
  #takeTurn(): void {
    const turnEnd = performance.now() + turnMs;
    try {
      while (this.#steps && !this.paused && performance.now() < turnEnd) {
        if (this.#steps.next().done) this.#steps = undefined;
      }
    } catch (error) {
      this.#failToRead(error);
    }
    this.#announce();
    if (this.#steps && !this.paused) setImmediate(() => this.#proceed());
  }

  #announce(): void {
    for (const subscriber of this.subscribers) subscriber.settle();
  }

  #failToRead(error: unknown): void {
    this.#fail(unreadable(error instanceof Error ? error.message : String(error), error));
  }

  #fail(error: Error): void {
    // Pausing keeps a subscriber that starts again from its error handler off this reader.
    this.paused = true;
    this.close();
    for (const subscriber of this.subscribers) subscriber.fail(error);
  }
}
