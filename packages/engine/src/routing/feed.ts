import type { Hold, RouterNews, Topology } from '@railswitch/contract';
import { Turns } from '../async/index.ts';
import type { Registry } from '../registry/index.ts';
import type { Accounts } from './accounts.ts';
import type { Documents } from './documents.ts';
import { flattened } from './layers.ts';
import { ReplicaLag } from './replica-lag.ts';

type Listener = (news: RouterNews) => void;

/** Keeps the routers on this node told. While there is none, it reads nothing. */
export class Feed {
  /** This node's own holds, which reach its routers without the store. */
  readonly holds = new Map<string, Hold>();
  private readonly listeners = new Map<Listener, Topology | undefined>();
  private readonly turns = new Turns();
  private readonly lag: ReplicaLag;
  private topology: Topology | undefined;
  private stored: { version: number; holds: (Hold & { until: number })[] } = { version: 0, holds: [] };

  constructor(
    private readonly documents: Documents,
    private readonly registry: Registry,
    private readonly accounts: Accounts,
  ) {
    this.lag = new ReplicaLag(registry);
  }

  get listened(): boolean {
    return this.listeners.size > 0;
  }

  /** Whether a switch is under way, so that news is urgent. */
  get holding(): boolean {
    return this.stored.holds.some(({ until }) => until > Date.now());
  }

  add(listener: Listener): void {
    this.listeners.set(listener, undefined);
  }

  remove(listener: Listener): void {
    this.listeners.delete(listener);
    if (this.listened) return;
    this.topology = undefined;
    this.lag.watch([]);
  }

  close(): void {
    for (const listener of this.listeners.keys()) this.remove(listener);
  }

  /** Reads what has changed in the store and passes it on. A hold's end never overtakes the rules written before it. */
  catchUp(): Promise<void> {
    return this.turns.take(async () => {
      if (!this.listened) return;
      const versions = await this.documents.versions();
      const holdsChanged = versions.holds !== this.stored.version;
      const holds = holdsChanged ? await this.documents.read('holds') : undefined;
      // Read after the holds, so that it is no older than they are.
      const latest = holds ? await this.documents.versions() : versions;
      const stale = this.topology?.revision !== latest.rules + latest.topology;
      if (stale) this.topology = await this.readTopology(latest.topology);
      if (holds) this.stored = { version: holds.version, holds: holds.body };
      if (stale || holdsChanged || [...this.listeners.values()].includes(undefined)) this.tell();
    });
  }

  heartbeat(): void {
    if (!this.topology || !this.listened) return;
    const { keyspaces, shardRules } = this.topology;
    this.lag.watch([...keyspaces, ...shardRules].flatMap(({ shards }) => shards));
    this.tell();
  }

  tell(): void {
    const { topology } = this;
    if (!topology) return;
    const others = this.stored.holds.filter(({ id, until }) => until > Date.now() && !this.holds.has(id));
    const news = { holds: [...this.holds.values(), ...others], lagSeconds: this.lag.seconds };
    for (const [listener, told] of this.listeners) {
      this.listeners.set(listener, topology);
      listener(told === topology ? news : { ...news, topology });
    }
  }

  private async readTopology(topologyVersion: number): Promise<Topology> {
    // Rules first: a reshard replaces the keyspace's shards before it withdraws its rules.
    const { version, body } = await this.documents.read('rules');
    const [servers, keyspaces, accounts] = await Promise.all([
      this.registry.servers(),
      this.registry.keyspaces(),
      this.accounts.withPasswords(),
    ]);
    return {
      revision: version + topologyVersion,
      version,
      servers: servers.map(({ name, host, port, tls, ca }) => ({ name, host, port, tls, ca })),
      keyspaces,
      rules: flattened(body).flatMap(({ groups }) => groups),
      shardRules: body.flatMap(({ shardRules }) => shardRules),
      accounts,
    };
  }
}
