import type { SecureContext } from 'node:tls';
import type { Dialer } from '../backend/index.ts';
import type { Statements } from '../sql/index.ts';
import type { Atlas, Health, Holds, Joins } from '../topology/index.ts';

export interface Kill {
  id: number;
  /** The killer's account. */
  user: string;
  queryOnly: boolean;
}

/** The threads that still run the victim's statement, or why it was left alone. */
export type Interruption = { server: string; thread: number }[] | 'unknown' | 'foreign' | 'silent';

/** What concerns the clients of all workers. */
export interface Shared {
  interrupt(kill: Kill): Promise<Interruption>;
  /** Has the client that has been idle longest give up its connection to a server. False if none can. */
  spare(server: string): Promise<boolean>;
  /** An id for a table's row that is at least `least`, and that no other client has been given. */
  takeId(table: string, least: bigint): Promise<bigint>;
  statistics(): Promise<string>;
  /** Tells that a fence was met, so the rules may be old. */
  suspectRules(this: void): void;
  log(this: void, message: string): void;
}

/** What all sessions of a worker share. */
export interface Context {
  readonly router: Shared;
  readonly atlas: Atlas;
  readonly dialer: Dialer;
  readonly holds: Holds;
  readonly health: Health;
  readonly joins: Joins;
  readonly statements: Statements;
  /** Each is called when the rules change or a hold ends. */
  readonly waiting: Set<() => void>;
  readonly tls: SecureContext;
  readonly requireTls: boolean;
  readonly maxPacketBytes: number;
}

/** Resolves at the next change of the rules or end of a hold, or after `ms`. */
export function nextChange({ waiting }: Context, ms: number): Promise<void> {
  return new Promise((resolve) => {
    const wake = () => {
      clearTimeout(timer);
      waiting.delete(wake);
      resolve();
    };
    const timer = setTimeout(wake, ms);
    waiting.add(wake);
  });
}
