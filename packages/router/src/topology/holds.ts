import type { Hold } from '@railswitch/contract';
import type { Layout } from './atlas.ts';

/** A table on a primary that a statement works on. Without `table`, it may work on any of the keyspace's. */
export interface Claim {
  layout: Layout;
  table: string | undefined;
}

/** The claims of one connection's running statement and open transaction. */
export type Work = Set<Claim[]>;

interface ActiveHold {
  covers: (claims: Claim[]) => boolean;
  /** The work that has to end first. */
  open: Set<Work>;
  /** Set once all of the router's workers have been quiet. */
  sealed: boolean;
  expiry: NodeJS.Timeout;
}

/** Keeps new work off tables whose writes are being switched, and knows when the old work has ended. */
export class Holds {
  private readonly active = new Map<string, ActiveHold>();
  /** The feed may name a hold for a while after it has ended here. */
  private readonly ended = new Set<string>();

  constructor(private readonly events: { allWork(): Work[]; onProgress(): void; onEnded(): void }) {}

  get quiet(): string[] {
    return [...this.active].filter(([, { open }]) => open.size === 0).map(([id]) => id);
  }

  get drained(): string[] {
    return this.quiet.filter((id) => this.active.get(id)?.sealed);
  }

  seal(id: string): void {
    const hold = this.active.get(id);
    if (!hold || hold.sealed) return;
    hold.sealed = true;
    this.events.onProgress();
  }

  replace(holds: Hold[]): void {
    const ids = new Set(holds.map(({ id }) => id));
    for (const id of this.active.keys()) if (!ids.has(id)) this.end(id);
    for (const hold of holds) if (!this.active.has(hold.id) && !this.ended.has(hold.id)) this.begin(hold);
  }

  cover(claims: Claim[]): boolean {
    return this.active.size > 0 && [...this.active.values()].some((hold) => hold.covers(claims));
  }

  /**
   * Adds the claims to the work, unless they must wait. An open transaction passes for as long as others are
   * waited for, here or by another worker, since they may be waiting for its locks.
   */
  admit(work: Work, claims: Claim[]): boolean {
    if (claims.length === 0) return true;
    if (this.active.size > 0) {
      const holds = [...this.active.values()].filter((hold) => hold.covers(claims));
      if (holds.some(({ open, sealed }) => work.size === 0 || (sealed && open.size === 0))) return false;
      const wasQuiet = holds.some(({ open }) => open.size === 0);
      for (const { open } of holds) open.add(work);
      if (wasQuiet) this.events.onProgress();
    }
    work.add(claims);
    return true;
  }

  finish(work: Work): void {
    if (work.size === 0) return;
    work.clear();
    for (const { open } of this.active.values()) if (open.delete(work) && open.size === 0) this.events.onProgress();
  }

  private begin({ id, keyspaces, tables, lastsMs }: Hold): void {
    const names = tables === 'all' ? undefined : new Set(tables.map((table) => table.toLowerCase()));
    const covers = (claims: Claim[]) =>
      claims.some(
        ({ layout, table }) =>
          keyspaces.includes(layout.keyspace.name) && (!names || !table || names.has(table.toLowerCase())),
      );
    const open = new Set(this.events.allWork().filter((work) => [...work].some(covers)));
    this.active.set(id, { covers, open, sealed: false, expiry: setTimeout(() => this.end(id), lastsMs).unref() });
    if (open.size === 0) this.events.onProgress();
  }

  private end(id: string): void {
    clearTimeout(this.active.get(id)?.expiry);
    this.active.delete(id);
    this.ended.add(id);
    setTimeout(() => this.ended.delete(id), 120_000).unref();
    this.events.onEnded();
  }
}
