import type { Link } from '../backend/index.ts';
import { refusal, type SqlError, Status } from '../protocol/index.ts';
import type { Atlas } from '../topology/index.ts';

/**
 * A client's transaction. It starts on a server only when a statement goes there, so it begins on the right side of
 * a switch. It may read from several servers but writes to one, whose COMMIT alone decides it.
 */
export class Transaction {
  autocommit = true;
  /** The client's BEGIN or START TRANSACTION. */
  begin: string | undefined;
  /** The client's SET TRANSACTION, which applies to the next transaction alone. */
  characteristics: string[] = [];
  /** Its SAVEPOINT, RELEASE and ROLLBACK TO statements, for servers that join later. */
  savepoints: string[] = [];
  readonly joined = new Set<Link>();
  writer: Link | undefined;
  /** The servers on which it has used tables, and so has a snapshot, with the rules as they then were. */
  readonly snapshots = new Map<Link, Atlas>();
  /** Set when it was rolled back for a refusal. The client gets this until it ends the transaction too. */
  doomed: SqlError | undefined;

  get open(): boolean {
    return this.begin !== undefined || this.joined.size > 0;
  }

  get status(): number {
    return (this.open ? Status.inTransaction : 0) | (this.autocommit ? Status.autocommit : 0);
  }

  mustJoin(link: Link): boolean {
    return (this.begin !== undefined || !this.autocommit || this.characteristics.length > 0) && !this.joined.has(link);
  }

  async join(link: Link): Promise<void> {
    for (const sql of this.characteristics) await link.run(sql);
    if (this.begin === undefined && this.autocommit) {
      this.characteristics = [];
      return;
    }
    if (this.begin !== undefined) await link.run(this.begin);
    this.joined.add(link);
    for (const sql of this.savepoints) await link.run(sql);
  }

  usesTables(link: Link, atlas: Atlas): void {
    if (this.joined.has(link) && !this.snapshots.has(link)) this.snapshots.set(link, atlas);
  }

  /** Rolls back, and throws the reason. */
  async refuseSecondWriter(link: Link): Promise<void> {
    const doomed = refusal(
      `its transaction has written to server ${this.writer?.server.name}, and a write to ${link.server.name} too could be half applied. ` +
        'The transaction was rolled back: end it with ROLLBACK',
    );
    await this.end('ROLLBACK');
    this.doomed = doomed;
    throw doomed;
  }

  /** Whether a statement that has just run leaves anything for `settle` to do. */
  isUnsettled(link: Link, wasOpen: boolean): boolean {
    return link.inTransaction ? !this.joined.has(link) : wasOpen;
  }

  /** Follows what a statement did by itself: a procedure may begin a transaction, and a deadlock ends one. */
  async settle(link: Link, failed: boolean): Promise<void> {
    if (link.inTransaction) this.joined.add(link);
    else {
      this.joined.delete(link);
      await this.end(failed ? 'ROLLBACK' : 'COMMIT');
    }
  }

  /** An error packet does not say whether the transaction survived it. */
  async settleAfterError(link: Link, wasOpen: boolean): Promise<void> {
    if (link.closed || !this.open) return;
    await link.ping();
    if (this.isUnsettled(link, wasOpen)) await this.settle(link, true);
  }

  /** Rolls back, but stays begun, for a transaction whose first statement is to be tried again elsewhere. */
  async restart(): Promise<void> {
    const { begin, characteristics, savepoints } = this;
    await this.end('ROLLBACK');
    Object.assign(this, { begin, characteristics, savepoints });
  }

  /** Ends it on the writer first. If that fails, the servers that it only read from still let go. */
  async end(how: 'COMMIT' | 'ROLLBACK'): Promise<void> {
    if (this.open) this.characteristics = [];
    const links = [...this.joined].sort((a, b) => Number(b === this.writer) - Number(a === this.writer));
    const [first, ...others] = links;
    try {
      await first?.run(how);
    } finally {
      for (const link of others) if (!link.closed) await link.run(how);
      this.joined.clear();
      this.savepoints = [];
      this.snapshots.clear();
      this.begin = this.writer = this.doomed = undefined;
    }
  }
}
