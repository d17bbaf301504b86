import type { BinlogHub, BinlogPosition, Change, Gtid, GtidSet, Key, Subscription, Watch } from '@railswitch/mysql';

/** Bounds on what waits in memory. At the bound the reader is paused, and the binlog keeps the rest. */
export const MOST_KEYS = 200_000;
const MOST_TEXT = 16 * 1024 * 1024;
const MOST_XA_KEYS = 100_000;

/** A change, or the end of an XA transaction whose rows were logged before we began to read. */
export type Collected = Exclude<Change, { xid: string }> | { type: 'unknown-rows'; gtid: Gtid };

type RowChange = Extract<Change, { type: 'keys' }>;

export interface CollectorOptions {
  hub: BinlogHub;
  from: GtidSet;
  watches: Watch[];
  /** Whether a logged statement could matter. */
  heeds(sql: string, database: string): boolean;
  onChange(): void;
  onError(error: unknown): void;
}

const sameGtid = (a: Gtid, b: Gtid) => a.number === b.number && a.source === b.source;

/** Queues one server's changes until a window takes them. */
export class Collector {
  private readonly options: CollectorOptions;
  private readonly subscription: Subscription;
  private onFull: (() => void) | undefined;
  private queue: Collected[] = [];
  /** The keys of transactions that are known to be visible, each once, in place of their many small changes. */
  private merged = new Map<Watch, Partial<Record<RowChange['operation'], { first: RowChange; keys: Set<Key> }>>>();
  private visible: GtidSet | undefined;
  private keys = 0;
  private text = 0;
  /** The transaction being read, in case it turns out to be prepared. Its changes are dropped past the bound. */
  private transaction: { gtid: Gtid; changes: Collected[]; keys: number } | undefined;
  private readonly prepared = new Map<string, Collected[]>();

  constructor(options: CollectorOptions) {
    this.options = options;
    const { hub, from, watches } = options;
    this.subscription = hub.subscribe({
      from,
      watches,
      onChange: (change) => this.receive(change),
      onError: (error) => options.onError(error),
    });
  }

  get empty(): boolean {
    return this.keys === 0;
  }

  get full(): boolean {
    return this.keys >= MOST_KEYS || this.text >= MOST_TEXT;
  }

  /** Resolves when the reader has reached the position or the queue is full, and says whether it has reached it. */
  async gather(visible: GtidSet, position: BinlogPosition): Promise<boolean> {
    this.visible = visible;
    if (!this.subscription.reached(position) && !this.full) {
      await new Promise<void>((resolve, reject) => {
        this.onFull = resolve;
        this.subscription.waitFor(position).then(resolve, reject);
      });
    }
    return this.subscription.reached(position);
  }

  take(): Collected[] {
    const { queue, full } = this;
    for (const byOperation of this.merged.values()) {
      for (const { first, keys } of Object.values(byOperation)) queue.push({ ...first, keys: [...keys] });
    }
    this.queue = [];
    this.merged = new Map();
    this.keys = this.text = 0;
    if (full) this.subscription.resume();
    return queue;
  }

  close(): void {
    this.subscription.close();
  }

  /** An XA transaction's rows are logged when it is prepared, but show only when it ends: they are queued again then. */
  private receive(change: Change): void {
    const { gtid } = change;
    if (!this.transaction || !sameGtid(this.transaction.gtid, gtid)) this.transaction = { gtid, changes: [], keys: 0 };
    const { transaction } = this;
    if ('xid' in change) {
      if (change.type === 'xa-prepare') {
        if (transaction.keys <= MOST_XA_KEYS) this.prepared.set(change.xid, transaction.changes);
        return;
      }
      const earlier = this.prepared.get(change.xid) ?? [{ type: 'unknown-rows', gtid }];
      this.prepared.delete(change.xid);
      for (const each of earlier) this.push({ ...each, gtid });
    } else if (change.type !== 'statement' || this.options.heeds(change.sql, change.database)) {
      transaction.keys += 'keys' in change ? change.keys.length : 1;
      if (transaction.keys <= MOST_XA_KEYS) transaction.changes.push(change);
      else transaction.changes = [];
      this.push(change);
    }
  }

  /** Gives how many of the keys are new. */
  private merge(change: RowChange): number {
    const byOperation = this.merged.get(change.watch) ?? {};
    this.merged.set(change.watch, byOperation);
    // Only the parent of a cascade needs to be known by its operation.
    const { keys } = (byOperation[change.watch.onlyWhenChanged ? change.operation : 'update'] ??= {
      first: change,
      keys: new Set(),
    });
    const { size } = keys;
    for (const key of change.keys) keys.add(key);
    return keys.size - size;
  }

  private push(change: Collected): void {
    const wasFull = this.full;
    const merges = change.type === 'keys' && this.visible?.has(change.gtid);
    if (!merges) this.queue.push(change);
    const added = merges ? this.merge(change) : Math.max(1, 'keys' in change ? change.keys.length : 1);
    this.keys += added;
    if (change.type === 'keys') this.text += added * (change.keys[0]?.length ?? 0);
    if (change.type === 'statement') this.text += change.sql.length;
    this.options.onChange();
    if (!this.full || wasFull) return;
    this.subscription.pause();
    this.onFull?.();
  }
}
