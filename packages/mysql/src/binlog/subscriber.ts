import { tableKey } from '../catalog/table-id.ts';
import { CONNECTION_LOST } from '../connection/errors.ts';
import { MysqlError } from '../connection/index.ts';
import type { Change, Watch } from './change.ts';
import type { GtidSet } from './gtid-set.ts';
import { type BinlogPosition, isAtOrPast } from './position.ts';
import type { Reader } from './reader.ts';
import { anotherServer } from './start.ts';

export interface SubscribeOptions {
  /** Changes of every transaction outside this set are delivered, at least once. */
  from: GtidSet;
  watches: Watch[];
  /** What it throws ends the subscription and goes to `onError`. */
  onChange(change: Change): void;
  /** Called once, after which the subscription is closed. After a transient error, subscribe again. */
  onError(error: Error): void;
}

export interface Subscription {
  /** Whether every change before the position has been delivered. */
  reached(position: BinlogPosition): boolean;
  /** Rejects when the subscription fails or is closed. */
  waitFor(position: BinlogPosition): Promise<void>;
  /** Stops changes after the current event, for any length of time, without holding up other subscriptions. */
  pause(): void;
  /** Goes on, perhaps from the start of the transaction that was interrupted. */
  resume(): void;
  close(): void;
}

export interface Seating {
  /** Finds the subscriber a reader. */
  seat(subscriber: Subscriber): void;
  /** Closes the reader if nobody is left on it. */
  vacated(reader: Reader): void;
}

interface Waiter {
  position: BinlogPosition;
  resolve(): void;
  reject(error: Error): void;
}

export class Subscriber implements Subscription {
  /** Transactions that it need not be given: those it started after, and those that earlier readers delivered. */
  done: GtidSet;
  readonly #options: SubscribeOptions;
  readonly #seating: Seating;
  #reader: Reader | undefined;
  /** The furthest that earlier readers got. */
  #passed: BinlogPosition | undefined;
  #watches: { foldCase: boolean; byTable: Map<string, Watch[]> } | undefined;
  #waiters: Waiter[] = [];
  #paused = false;
  #endedBy: Error | undefined;

  constructor(options: SubscribeOptions, seating: Seating) {
    this.done = options.from;
    this.#options = options;
    this.#seating = seating;
  }

  reached(position: BinlogPosition): boolean {
    return [this.#reader?.position, this.#passed].some((own) => own !== undefined && isAtOrPast(own, position));
  }

  waitFor(position: BinlogPosition): Promise<void> {
    return new Promise((resolve, reject) => {
      if (this.#endedBy) return reject(this.#endedBy);
      this.#waiters.push({ position, resolve, reject });
      this.settle();
    });
  }

  pause(): void {
    this.#paused = true;
    if (this.#reader?.subscribers.size === 1) this.#reader.pause();
    else this.#leave();
  }

  resume(): void {
    if (!this.#paused || this.#endedBy) return;
    this.#paused = false;
    if (this.#reader) this.#reader.resume();
    else this.#seating.seat(this);
  }

  close(): void {
    this.#end(new MysqlError(CONNECTION_LOST, 'The subscription to the binary log was closed.'));
  }

  moveTo(reader: Reader): void {
    this.#leave();
    this.#reader = reader;
    reader.subscribers.add(this);
    this.settle();
  }

  watches(foldCase: boolean): Map<string, Watch[]> {
    if (this.#watches?.foldCase === foldCase) return this.#watches.byTable;
    const byTable = new Map<string, Watch[]>();
    for (const watch of this.#options.watches) {
      const key = tableKey(watch.table, foldCase);
      byTable.set(key, [...(byTable.get(key) ?? []), watch]);
    }
    this.#watches = { foldCase, byTable };
    return byTable;
  }

  deliver(change: Change): void {
    try {
      if (!this.#endedBy) this.#options.onChange(change);
    } catch (error) {
      this.fail(error as Error);
    }
  }

  settle(): void {
    if (this.#waiters.length === 0) return;
    const serverUuid = this.#reader?.position?.serverUuid;
    if (serverUuid && this.#waiters.some(({ position }) => position.serverUuid !== serverUuid)) {
      return this.fail(anotherServer());
    }
    this.#waiters = this.#waiters.filter((waiter) => !this.reached(waiter.position) || waiter.resolve());
  }

  fail(error: Error): void {
    if (this.#endedBy) return;
    this.#end(error);
    this.#options.onError(error);
  }

  #end(reason: Error): void {
    this.#endedBy ??= reason;
    this.#leave();
    for (const waiter of this.#waiters.splice(0)) waiter.reject(reason);
  }

  #leave(): void {
    const reader = this.#reader;
    if (!reader) return;
    this.done = this.done.union(reader.delivered);
    const { position } = reader;
    if (position && !(this.#passed && isAtOrPast(this.#passed, position))) this.#passed = { ...position };
    this.#reader = undefined;
    reader.subscribers.delete(this);
    this.#seating.vacated(reader);
  }
}
