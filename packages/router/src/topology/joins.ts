import type { SeenJoin } from '@railswitch/contract';
import { LRUCache } from 'lru-cache';

/** The statements on several tables that have not been reported lately. */
export class Joins {
  private readonly reported = new LRUCache<string, true>({ max: 2000, ttl: 600_000 });
  private readonly waiting: SeenJoin[] = [];

  saw(join: SeenJoin): void {
    const key = `${join.keyspace} ${join.sql}`;
    if (this.waiting.length >= 500 || this.reported.has(key)) return;
    this.reported.set(key, true);
    this.waiting.push(join);
  }

  take(): SeenJoin[] {
    return this.waiting.splice(0, 10);
  }
}
