import type { Endpoint } from '../connection/index.ts';
import { Reader } from './reader.ts';
import { type Seating, type SubscribeOptions, Subscriber, type Subscription } from './subscriber.ts';

const mergeEveryMs = 100;
/** Readers this close are level: waiting for the one behind costs the other's subscribers a few milliseconds. */
const levelBytes = 256 * 1024;

function canTakeOver(behind: Reader, ahead: Reader): boolean {
  const [near, far] = [behind.position, ahead.position];
  if (!near || !far || near.file === 0 || ahead.paused) return false;
  return near.file === far.file && Math.abs(far.offset - near.offset) < levelBytes && behind.canServe(ahead.delivered);
}

/**
 * One server's binary log. Subscriptions that are level share a connection; one that starts behind or pauses gets its
 * own until it is level again. Whether a move is safe is decided by GTIDs alone.
 */
export class BinlogHub {
  readonly #endpoint: Endpoint;
  readonly #serverUuid: string;
  readonly #readers = new Set<Reader>();
  readonly #seating: Seating = {
    seat: (subscriber) => this.#seat(subscriber),
    vacated: (reader) => this.#vacated(reader),
  };
  #merging: NodeJS.Timeout | undefined;

  /** A connection that reaches another server than `serverUuid`, as after a failover, fails with a transient error. */
  constructor(endpoint: Endpoint, serverUuid: string) {
    this.#serverUuid = serverUuid;
    this.#endpoint = endpoint;
  }

  subscribe(options: SubscribeOptions): Subscription {
    const subscriber = new Subscriber(options, this.#seating);
    this.#seat(subscriber);
    return subscriber;
  }

  #seat(subscriber: Subscriber): void {
    const { done } = subscriber;
    const level = [...this.#readers].find((reader) => reader.canServe(done) && reader.delivered.contains(done));
    const reader = level ?? new Reader(this.#endpoint, this.#serverUuid, done);
    this.#readers.add(reader);
    subscriber.moveTo(reader);
    if (this.#readers.size > 1) this.#merging ??= setInterval(() => this.#merge(), mergeEveryMs);
  }

  #vacated(reader: Reader): void {
    if (reader.subscribers.size > 0) return;
    reader.close();
    this.#readers.delete(reader);
    if (this.#readers.size > 1) return;
    clearInterval(this.#merging);
    this.#merging = undefined;
  }

  #merge(): void {
    for (const ahead of [...this.#readers].reverse()) {
      const behind = [...this.#readers].find((other) => other !== ahead && canTakeOver(other, ahead));
      if (behind) for (const subscriber of ahead.subscribers) subscriber.moveTo(behind);
    }
  }
}
