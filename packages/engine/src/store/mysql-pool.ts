import type { Socket } from 'node:net';
import { createPool, type Pool, type PoolConnection, type PoolOptions } from 'mysql2';

/** Longer than the store's wait for a row lock. */
const SILENCE_MS = 30_000;

const socketOf = (connection: PoolConnection) => (connection as PoolConnection & { stream: Socket }).stream;

/**
 * A pool that follows the store through a failover. Open connections stay with the old primary, whether it has been
 * demoted or has vanished, so the first sign of either replaces them all.
 */
export class FailoverPool {
  private readonly pool: Pool;
  private readonly silenceMs: number;
  private current = new WeakSet<PoolConnection>();

  constructor(options: PoolOptions, silenceMs = SILENCE_MS) {
    this.silenceMs = silenceMs;
    this.pool = createPool(options);
    this.pool.on('release', (connection) => socketOf(connection).setTimeout(0));
    this.pool.on('connection', (connection) => {
      this.current.add(connection);
      socketOf(connection).on('timeout', () => {
        this.renew();
        socketOf(connection).destroy(new Error('The store has stopped answering.'));
      });
    });
  }

  /** No connection that is open now is lent again. */
  renew(): void {
    this.current = new WeakSet();
  }

  getConnection(done: Parameters<Pool['getConnection']>[0]): void {
    this.pool.getConnection((error, connection) => {
      if (error) return done(error, connection);
      if (!this.current.has(connection)) {
        connection.destroy();
        return this.getConnection(done);
      }
      socketOf(connection).setTimeout(this.silenceMs);
      done(null, connection);
    });
  }

  end(done: (error: unknown) => void): void {
    this.pool.end(done);
  }
}
