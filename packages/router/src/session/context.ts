import type { SecureContext } from 'node:tls';
import type { Dialer } from '../backend/index.ts';
import type { Statements } from '../sql/index.ts';
import type { Atlas, Health, Holds, Meters } from '../topology/index.ts';
import type { Session } from './session.ts';

/** What all sessions of a router share. */
export interface Context {
  readonly atlas: Atlas;
  readonly dialer: Dialer;
  readonly holds: Holds;
  readonly health: Health;
  readonly meters: Meters;
  readonly statements: Statements;
  readonly sessions: ReadonlyMap<number, Session>;
  /** Each is called when the rules change or a hold ends. */
  readonly waiting: Set<() => void>;
  readonly tls: SecureContext;
  readonly requireTls: boolean;
  readonly maxPacketBytes: number;
  /** Tells that a fence was met, so the rules may be old. */
  suspectRules(): void;
  log(message: string): void;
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
