import type { QueryRate, SeenJoin } from '@railswitch/contract';
import { LRUCache } from 'lru-cache';

export interface Meter extends Omit<QueryRate, 'perSecond'> {
  count: number;
}

/** What the router has seen, for its reports. */
export class Meters {
  rates: QueryRate[] = [];
  private readonly meters = new Map<string, Meter>();
  private readonly reportedJoins = new LRUCache<string, true>({ max: 2000, ttl: 600_000 });
  private readonly joins: SeenJoin[] = [];
  private since = performance.now();

  of(labels: Omit<Meter, 'count'>): Meter {
    const key = `${labels.keyspace} ${labels.role} ${labels.workflow}`;
    const meter = this.meters.get(key) ?? { ...labels, count: 0 };
    this.meters.set(key, meter);
    return meter;
  }

  /** Turns the counts since the last tick into rates. */
  tick(): void {
    const seconds = (performance.now() - this.since) / 1000;
    this.since = performance.now();
    const busy = [...this.meters.values()].filter(({ count }) => count > 0).sort((a, b) => b.count - a.count);
    this.rates = busy
      .slice(0, 400)
      .map(({ count, ...labels }) => ({ ...labels, perSecond: Math.ceil(count / seconds) }));
    for (const meter of busy) meter.count = 0;
  }

  sawJoin(join: SeenJoin): void {
    const key = `${join.keyspace} ${join.sql}`;
    if (this.joins.length >= 500 || this.reportedJoins.has(key)) return;
    this.reportedJoins.set(key, true);
    this.joins.push(join);
  }

  takeJoins(): SeenJoin[] {
    return this.joins.splice(0, 10);
  }
}
