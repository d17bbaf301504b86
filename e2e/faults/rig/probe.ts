import { setTimeout as sleep } from 'node:timers/promises';
import type { Side } from '@railswitch/contract';
import { until } from '@railswitch/sandbox';
import type { Connection } from 'mysql2/promise';
import type { Shard } from './scene.ts';

const GAP_MS = 30;

/** Tries a write on one shard after another, without end, as a client that knows nothing of switches would. */
export class Probe {
  /** The sides in the order in which they took writes. With two writable at once it keeps growing. */
  readonly sides: Side[] = [];
  /** The longest that MySQL took to accept or refuse a write. */
  longestWaitMs = 0;
  private rounds = 0;
  private readonly stopped = new AbortController();
  private readonly connections = new Map<Shard, Connection>();
  private readonly running: Promise<void>;

  constructor(shards: Shard[]) {
    this.running = this.run(shards);
  }

  /** Waits until every shard has answered a write that began after this call. */
  async round(): Promise<void> {
    const goal = this.rounds + 2;
    await until('every shard to accept or refuse a write', () => this.rounds >= goal, 20);
  }

  async stop(): Promise<void> {
    this.stopped.abort();
    await this.running;
    for (const connection of this.connections.values()) connection.destroy();
  }

  private async run(shards: Shard[]): Promise<void> {
    for (; !this.stopped.signal.aborted; this.rounds++) {
      for (const shard of shards) {
        const accepted = await this.accepts(shard).catch(() => void this.connections.delete(shard));
        if (accepted && shard.side !== this.sides.at(-1)) this.sides.push(shard.side);
      }
      await sleep(GAP_MS);
    }
  }

  private async accepts(shard: Shard): Promise<boolean> {
    const connection = this.connections.get(shard) ?? (await shard.host.server.connect('app'));
    this.connections.set(shard, connection);
    const begin = performance.now();
    try {
      await connection.query(
        `BEGIN; INSERT INTO ${shard.database}.accounts (id, owner, balance) VALUES (0, 'probe', 1); ROLLBACK`,
      );
      return true;
    } catch {
      await connection.query('ROLLBACK');
      return false;
    } finally {
      this.longestWaitMs = Math.max(this.longestWaitMs, performance.now() - begin);
    }
  }
}
