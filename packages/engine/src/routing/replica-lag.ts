import type { Keyspace, RouterNews } from '@railswitch/contract';
import { Session } from '@railswitch/mysql';
import { secondsBehind } from '../preflight/index.ts';
import type { Registry } from '../registry/index.ts';

const PATIENCE_MS = 3000;

/** Measures replicas for the routers, which hold no account that may. */
export class ReplicaLag {
  readonly seconds: RouterNews['lagSeconds'] = {};
  private readonly sessions = new Map<string, Session>();
  private readonly measuring = new Set<string>();
  private wanted = new Set<string>();

  constructor(private readonly registry: Registry) {}

  /** Starts one measurement of each replica of these shards, and lets go of all other servers. */
  watch(shards: Keyspace['shards']): void {
    this.wanted = new Set(shards.flatMap(({ replica, rdonly }) => [...replica, ...rdonly]));
    for (const [server, session] of this.sessions) {
      const stuck = session.busySince !== null && Date.now() - session.busySince > PATIENCE_MS;
      if (stuck || !this.wanted.has(server)) session.destroy();
    }
    for (const server of this.wanted) if (!this.measuring.has(server)) void this.measure(server);
  }

  private async measure(server: string): Promise<void> {
    this.measuring.add(server);
    try {
      let session = this.sessions.get(server);
      if (!session || session.closed) session = await Session.open(await this.registry.endpoint(server));
      this.sessions.set(server, session);
      if (!this.wanted.has(server)) return session.destroy();
      // With no channel the server shares its primary's storage, as managed readers do, or is the primary.
      this.seconds[server] = await secondsBehind(session);
    } catch {
      this.seconds[server] = null;
    } finally {
      this.measuring.delete(server);
    }
  }
}
