import type { ServerAddress } from '@railswitch/contract';
import pLimit, { type LimitFunction } from 'p-limit';
import { SqlError } from '../protocol/index.ts';
import { type Credentials, dial } from './dial.ts';

/** After a switch every client dials at once, and a server drops what overflows its listen queue without a word. */
const atOnce = 32;

/** Opens the router's connections, a few at a time to each server. */
export class Dialer {
  private readonly lines = new Map<string, { limit: LimitFunction; failure?: SqlError }>();

  dial(server: ServerAddress, credentials: Credentials): ReturnType<typeof dial> {
    const line = this.lines.get(server.name) ?? { limit: pLimit(atOnce) };
    this.lines.set(server.name, line);
    const known = line.failure;
    return line.limit(async () => {
      // Those who queued behind a dead server share one verdict, and do not each wait for their own.
      if (line.failure && line.failure !== known) throw line.failure;
      try {
        return await dial(server, credentials);
      } catch (error) {
        if (SqlError.is(error, 'unreachable')) line.failure = error;
        throw error;
      }
    });
  }
}
