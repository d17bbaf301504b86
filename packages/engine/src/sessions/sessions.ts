import type { Session } from '@railswitch/mysql';

/** A workflow's connections. All of them end when its run does, and its next run first kills any that linger. */
export interface Sessions {
  /** A connection of the caller's own, for locks and changed session state. The caller destroys it. */
  open(server: string): Promise<Session>;
  /** Lends a pooled connection, which must come back as it was. */
  use<T>(server: string, work: (session: Session) => Promise<T>): Promise<T>;
}

/** Asks for the run to start again from its checkpoint. Nothing is wrong. */
export class Restart extends Error {}
