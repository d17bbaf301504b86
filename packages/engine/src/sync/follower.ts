import type { Session } from '@railswitch/mysql';
import type { Interest, Tap } from './follow/tap.ts';

/** A GTID set, as text, by server name. */
export type Positions = Record<string, string>;

/** Sessions that do all of a window's work for their servers, so they may lock sources and targets (with no alias). */
export interface Loan {
  on: Map<string, Session>;
  /** Locks that they have asked for. The window's marks share that round trip, and the rest waits for this. */
  locking?: Promise<unknown>;
}

/** A stream with its background windows stopped, so that a cut-over decides when each one runs. */
export interface HeldStream {
  /**
   * Runs one window: afterwards the targets have everything that the sources had committed when it was called.
   * Rejects if any row could not be applied. Aborting `signal` rejects at once and loses nothing.
   */
  sync(options?: { loan?: Loan; signal?: AbortSignal }): Promise<void>;
  /** Ends the stream for good: nothing more is written to its targets and no more checkpoints are saved. */
  stop(): void;
}

/** What a kind may ask of the running stream. */
export interface Follower {
  readonly lagMs: number | null;
  /** For each flow id, a number that grows whenever a window meets a change to that flow. */
  changeCounts(): Map<string, number>;
  /** Resolves when a window that began after this call has been applied within `withinMs`. */
  catchUp(withinMs: number, signal?: AbortSignal): Promise<void>;
  /** Listens to a source's binlog beside the stream. The caller closes it. */
  tap(server: string, interests: Interest[]): Promise<Tap>;
  /** Waits for the window in progress, opens the connections that `sync` needs, and runs `work` alone. */
  hold<T>(work: (held: HeldStream) => Promise<T>): Promise<T>;
}
