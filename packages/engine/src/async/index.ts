import { setTimeout } from 'node:timers/promises';

/** Like `Promise.all`, but nothing is still running when it rejects. */
export async function settle<T>(work: Promise<T>[]): Promise<T[]> {
  const results = await Promise.allSettled(work);
  return results.map((result) => {
    if (result.status === 'rejected') throw result.reason;
    return result.value;
  });
}

/** Rejects with the signal's reason as soon as it aborts. The work itself goes on. */
export function abortable<T>(work: Promise<T>, signal: AbortSignal | undefined): Promise<T> {
  if (!signal) return work;
  return new Promise((resolve, reject) => {
    const abort = () => reject(signal.reason);
    if (signal.aborted) abort();
    signal.addEventListener('abort', abort, { once: true });
    work.then(resolve, reject).finally(() => signal.removeEventListener('abort', abort));
  });
}

export async function sleep(ms: number, signal: AbortSignal): Promise<void> {
  await setTimeout(ms, undefined, { signal }).catch(() => signal.throwIfAborted());
}

/** Runs work one at a time, in the order in which it came. */
export class Turns {
  private last: Promise<unknown> = Promise.resolve();

  take<T>(work: () => Promise<T>): Promise<T> {
    const result = this.last.then(work);
    this.last = result.catch(() => {});
    return result;
  }
}

/** Wakes whoever waits for something to have changed. */
export class Bell {
  private readonly waiting = new Set<() => void>();

  ring(): void {
    for (const wake of this.waiting) wake();
  }

  /** Resolves at the next ring, or after `ms`. */
  next(ms: number): Promise<void> {
    return new Promise((resolve) => {
      const wake = () => {
        clearTimeout(timer);
        this.waiting.delete(wake);
        resolve();
      };
      const timer = globalThis.setTimeout(wake, ms).unref();
      this.waiting.add(wake);
    });
  }

  /** Whether the condition came to hold within `ms`. It is tested at every ring. */
  async until(condition: () => boolean, ms = Infinity): Promise<boolean> {
    const end = Date.now() + ms;
    while (!condition()) {
      if (Date.now() >= end) return false;
      await this.next(Math.min(end - Date.now(), 60_000));
    }
    return true;
  }
}

/** Shares items out among workers, each taking the next when it is free. Stops handing them out at the first error. */
export async function shareOut<W, T>(workers: W[], items: Iterable<T>, work: (worker: W, item: T) => Promise<void>) {
  const queue = items[Symbol.iterator]();
  let failed = false;
  await settle(
    workers.map(async (worker) => {
      for (let next = queue.next(); !next.done && !failed; next = queue.next()) {
        await work(worker, next.value).catch((error: unknown) => {
          failed = true;
          throw error;
        });
      }
    }),
  );
}
