import type { ServerAddress } from '@railswitch/contract';
import pLimit, { type LimitFunction } from 'p-limit';
import { SqlError } from '../protocol/index.ts';
import { type Credentials, dial, type Dialed } from './dial.ts';

/** After a switch every client dials at once, and a server drops what overflows its listen queue without a word. */
const atOnce = 32;

/** Opens a worker's connections, a few at a time to each server. */
export class Dialer {
  private readonly lines = new Map<string, { limit: LimitFunction; failure?: SqlError; status?: number }>();

  /** The router's workers share the allowance. */
  constructor(private readonly workers: number) {}

  /** The status that the server's last new connection had. */
  statusOf(server: string): number | undefined {
    return this.lines.get(server)?.status;
  }

  dial(server: ServerAddress, credentials: Credentials): Promise<Dialed> {
    const line = this.lines.get(server.name) ?? { limit: pLimit(Math.ceil(atOnce / this.workers)) };
    this.lines.set(server.name, line);
    const known = line.failure;
    return line.limit(async () => {
      // Those who queued behind a dead server share one verdict, and do not each wait for their own.
      if (line.failure && line.failure !== known) throw line.failure;
      try {
        const dialed = await dial(server, credentials);
        line.status = dialed.status;
        return dialed;
      } catch (error) {
        if (SqlError.is(error, 'unreachable')) line.failure = error;
        throw error;
      }
    });
  }
}
