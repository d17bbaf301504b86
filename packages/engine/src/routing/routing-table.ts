import { randomUUID } from 'node:crypto';
import {
  type Event,
  type Hold,
  Problem,
  type RouterNews,
  type RouterReport,
  type RouterStatus,
  type Routing,
  type SeenJoin,
} from '@railswitch/contract';
import { Bell } from '../async/index.ts';
import type { Registry } from '../registry/index.ts';
import type { Store } from '../store/index.ts';
import { Accounts } from './accounts.ts';
import { Documents } from './documents.ts';
import { Feed } from './feed.ts';
import { flattened, grouped, type Layer, withLayer, without } from './layers.ts';
import { Roster, type Standing } from './roster.ts';

/** A router that has not confirmed new rules by then is left to meet the fence. */
const CONFIRMATION_MS = 500;
/** What a switch that used up its time still needs to end. */
const HOLD_GRACE_MS = 250;
const CLOCK_SKEW_MS = 5000;
const joinMemory = { ms: 24 * 3600_000, count: 500 };

/** The routing rules, and all that passes between the engine and routers, on whichever node they are attached. */
export class RoutingTable {
  readonly accounts: Accounts;
  private readonly documents: Documents;
  private readonly roster: Roster;
  private readonly feed: Feed;
  private readonly wake = new Bell();
  private announced = 0;
  private closed = false;
  private running: Promise<void> | undefined;

  constructor(
    private readonly store: Store,
    registry: Registry,
    private readonly emit: (event: Event) => void,
  ) {
    this.documents = new Documents(store);
    this.roster = new Roster(store);
    this.accounts = new Accounts(store, () => this.topologyChanged());
    this.feed = new Feed(this.documents, registry, this.accounts);
  }

  async start(): Promise<void> {
    this.announced = (await this.documents.versions()).rules;
    this.running = this.run();
  }

  async close(): Promise<void> {
    this.closed = true;
    this.feed.close();
    this.wake.ring();
    await this.running;
  }

  async current(): Promise<Routing> {
    const { version, body } = await this.documents.read('rules');
    const rules = flattened(body).flatMap(({ workflow, groups }) =>
      groups.flatMap(({ keyspace, role, to, tables }) =>
        tables.map((table) => ({ keyspace, table, role, to, workflow })),
      ),
    );
    return { version, rules, shardRules: body.flatMap(({ shardRules }) => shardRules) };
  }

  /** Replaces a workflow's rules. Routers have them when this resolves, but for any that does not answer. */
  publish(workflow: string, { rules, shardRules }: Omit<Routing, 'version'>): Promise<void> {
    const layer = { workflow, groups: grouped(rules), shardRules };
    return this.changeRules((layers) => withLayer(layers, layer));
  }

  remove(workflow: string): Promise<void> {
    return this.changeRules((layers) => without(layers, workflow));
  }

  /** Tells routers that servers, keyspaces or accounts have changed. */
  async topologyChanged(): Promise<void> {
    await this.documents.change('topology', () => []);
    await this.spread();
  }

  /** Resolves once no router has work left on the primaries of these tables. Routers queue new work until `release`. */
  async hold(scope: Pick<Hold, 'keyspaces' | 'tables'>, withinMs: number): Promise<{ release(): void }> {
    const end = Date.now() + withinMs;
    const hold = { ...scope, id: randomUUID(), lastsMs: withinMs + HOLD_GRACE_MS };
    const shared = this.store.shared && (await this.roster.all()).length > 0;
    const storeHolds = (...added: Hold[]) =>
      this.documents.change('holds', (holds) => [
        ...holds.filter(({ id, until }) => id !== hold.id && until > Date.now()),
        ...added.map((each) => ({ ...each, until: end + CLOCK_SKEW_MS })),
      ]);
    const release = () => {
      clearTimeout(expiry);
      if (!this.feed.holds.delete(hold.id)) return;
      this.feed.tell();
      // Should the store fail, routers end the hold by themselves.
      if (shared)
        storeHolds()
          .then(() => this.feed.catchUp())
          .catch(() => {});
    };
    const expiry = setTimeout(release, hold.lastsMs).unref();
    this.feed.holds.set(hold.id, hold);
    try {
      if (shared) await storeHolds(hold);
      this.feed.tell();
      const late = await this.roster.stragglers(({ drained }) => drained.includes(hold.id), end - Date.now());
      if (late.length === 0) return { release };
      throw new Problem(
        'threshold-exceeded',
        `The router at ${late.map(({ status }) => status.address).join(', ')} still had transactions open on these ` +
          `tables after ${withinMs} ms, or did not answer. Try again once they end, or raise cutOverThresholdMs.`,
      );
    } catch (error) {
      release();
      throw error;
    }
  }

  /** The last day's statements through routers that mix these tables of a keyspace with others. */
  async recentJoins(keyspace: string, tables: string[]): Promise<string[]> {
    const named = new Set(tables);
    return (await this.documents.read('joins')).body
      .filter((join) => join.keyspace === keyspace && join.at > Date.now() - joinMemory.ms)
      .filter(
        (join) => join.tables.some((table) => named.has(table)) && !join.tables.every((table) => named.has(table)),
      )
      .map(({ sql }) => sql);
  }

  async routers(): Promise<RouterStatus[]> {
    return (await this.roster.all()).map(({ status }) => status).sort((a, b) => a.address.localeCompare(b.address));
  }

  /** Connects a router, which gets the topology at once and news from then on. */
  attach(listener: (news: RouterNews) => void) {
    let last: Standing | undefined;
    this.feed.add(listener);
    this.wake.ring();
    return {
      report: async ({ joins, ...standing }: RouterReport): Promise<void> => {
        const first = !last;
        last = standing;
        await this.roster.note(standing);
        if (first) this.emit({ type: 'changed', collection: 'routers' });
        if (joins.length > 0) await this.rememberJoins(joins);
      },
      detach: async (): Promise<void> => {
        this.feed.remove(listener);
        if (!last) return;
        await this.roster.forget(last);
        this.emit({ type: 'changed', collection: 'routers' });
      },
    };
  }

  private rememberJoins(joins: SeenJoin[]): Promise<void> {
    const isNews = (old: SeenJoin) => joins.some(({ keyspace, sql }) => keyspace === old.keyspace && sql === old.sql);
    return this.documents.change('joins', (known) =>
      [...joins.map((join) => ({ ...join, at: Date.now() })), ...known.filter((old) => !isNews(old))].slice(
        0,
        joinMemory.count,
      ),
    );
  }

  private async changeRules(edit: (layers: Layer[]) => Layer[] | undefined): Promise<void> {
    await this.documents.change('rules', edit);
    await this.spread();
    // A moment later, so that spelling out thousands of rules is no part of the write pause.
    setTimeout(() => void this.announce().catch(() => {}), 10).unref();
  }

  private async spread(): Promise<void> {
    await this.feed.catchUp();
    if ((await this.roster.all()).length === 0) return;
    const { rules, topology } = await this.documents.versions();
    await this.roster.stragglers(({ revision }) => revision >= rules + topology, CONFIRMATION_MS);
  }

  private async announce(): Promise<void> {
    if (this.closed || (await this.documents.versions()).rules === this.announced) return;
    const routing = await this.current();
    if (routing.version <= this.announced) return;
    this.announced = routing.version;
    this.emit({ type: 'routing', routing });
  }

  /** Other nodes speak through the store alone, so a shared one is watched closely while routers are attached. */
  private async run(): Promise<void> {
    for (let beat = 0; !this.closed;) {
      const watched = this.store.shared && this.feed.listened;
      const pause = this.wake.next(watched ? (this.feed.holding ? 3 : 25) : 1000);
      try {
        await this.feed.catchUp();
        if (Date.now() - beat >= 900) {
          beat = Date.now();
          this.feed.heartbeat();
          if (this.store.shared) await this.announce();
        }
      } catch {
        // While the store is away routers hear nothing: they keep their rules and look for another node.
      }
      await pause;
    }
  }
}
