import type { RouterNews } from '@railswitch/contract';
import type { ServedShard } from './atlas.ts';

const restMs = 5000;

/** Which servers are fit to read from. */
export class Health {
  lagSeconds: RouterNews['lagSeconds'] = {};
  private readonly downUntil = new Map<string, number>();

  constructor(private readonly maxLagSeconds: number) {}

  markDown(server: string): void {
    this.downUntil.set(server, Date.now() + restMs);
  }

  isDown(server: string): boolean {
    return Date.now() < (this.downUntil.get(server) ?? 0);
  }

  /**
   * Spreads connections over the role's healthy servers, and falls back to the primary. A connection keeps its
   * server while the healthy ones stay the same, so that its reads do not go back in time.
   */
  serverFor(shard: ServedShard, connection: number): string {
    if (shard.role === 'primary') return shard.primary;
    const healthy = shard[shard.role].filter((server) => {
      const lag = Object.hasOwn(this.lagSeconds, server) ? this.lagSeconds[server] : 0;
      return typeof lag === 'number' && lag <= this.maxLagSeconds && !this.isDown(server);
    });
    return healthy[connection % healthy.length] ?? shard.primary;
  }
}
