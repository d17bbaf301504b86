import {
  type BinlogPosition,
  type GtidSet,
  type Watch,
  keyInSql,
  quoteId,
  inBatches,
  readTableId,
} from '@railswitch/mysql';
import { type Backlog, KeySets } from './backlog.ts';
import type { Cascades } from '../cascade/cascades.ts';
import { type Collected, Collector } from './collector.ts';
import { Hindsight } from '../cascade/hindsight.ts';
import type { Host } from '../host.ts';
import type { Lane } from '../lane.ts';
import { type Link, type Touched, readLinks, touch, watchParent } from '../cascade/links.ts';
import { selectKeys } from '../lookup.ts';
import { everything } from '../selection.ts';
import { Statements } from './statements.ts';
import type { Track } from '../track.ts';

interface Listeners {
  onChange(): void;
  onError(error: unknown): void;
}

/** One server's binlog, turned into the keys that a window must sync. On a target it only looks out for DDL. */
export class Feed {
  readonly server: string;
  private readonly statements: Statements;
  private readonly cascades: Cascades;
  private readonly rows = new Map<Watch, { track: Track; source: number }>();
  /** `arrivals` watches a table between two links for rows that come under the upper one. */
  private readonly parents = new Map<Watch, { link: Link; arrivals: boolean }>();
  hindsight: Hindsight | undefined;
  private collector!: Collector;
  /** Changes that are yet to be synced from a state that surely holds them. */
  private unsettled: Collected[] = [];

  private constructor(server: string, cascades: Cascades, statements: Statements) {
    this.server = server;
    this.cascades = cascades;
    this.statements = statements;
  }

  static async open(host: Host, server: string, tracks: Track[], cascades: Cascades, from: GtidSet, to: Listeners) {
    const tableId = await host.sessions.use(server, readTableId);
    const feed = new Feed(server, cascades, new Statements(host, server, tableId));
    const ours = new Map<string, Track>();
    for (const track of tracks) {
      for (const [source, place] of track.flow.sources.entries()) {
        if (place.server !== server) continue;
        const table = { ...track.flow.table, database: place.database, table: place.table };
        feed.rows.set({ table, columns: track.key }, { track, source });
        feed.statements.involve({ place, track, as: 'source' });
        ours.set(tableId(place), track);
      }
      for (const place of track.flow.targets) {
        if (place.server === server) feed.statements.involve({ place, track, as: 'target' });
      }
    }
    const links = ours.size > 0 ? await host.sessions.use(server, (session) => readLinks(session, ours, tableId)) : [];
    for (const link of links) {
      feed.parents.set(watchParent(link), { link: cascades.adopt(link), arrivals: false });
      for (const lower of link.onward ?? [])
        feed.parents.set(watchParent(lower, link.key.columns), { link: lower, arrivals: true });
      feed.statements.involve({ place: link.parentTable, track: link.child, as: 'parent' });
    }
    const hub = await host.hub(server);
    host.signal.throwIfAborted();
    feed.collector = new Collector({
      hub,
      from,
      watches: [...feed.rows.keys(), ...feed.parents.keys()],
      heeds: (sql, database) => feed.statements.heeds(sql, database),
      ...to,
    });
    return feed;
  }

  /** Only once windows follow each other closely, since it always holds a snapshot open. */
  async beginHindsight(host: Host): Promise<void> {
    if ([...this.parents.values()].some(({ arrivals }) => arrivals))
      this.hindsight = await Hindsight.open(host, this.server);
  }

  get empty(): boolean {
    return this.unsettled.length === 0 && this.collector.empty;
  }

  /** It can collect no more, or has met DDL that makes further copying pointless. */
  get urgent(): boolean {
    return this.collector.full || this.statements.redefining;
  }

  /** How many changes were logged too late for a low mark. */
  late(low: GtidSet): number {
    return this.unsettled
      .filter(({ gtid }) => !low.has(gtid))
      .reduce((sum, change) => sum + ('keys' in change ? change.keys.length : 1), 0);
  }

  gather({ low, high }: { low: GtidSet; high: BinlogPosition | null }): Promise<boolean> {
    return this.collector.gather(low, high!);
  }

  /**
   * Moves what has been collected into the backlog. A transaction outside `low` may not be visible yet, so its changes
   * are kept for the next window as well.
   */
  async drain(lane: Lane, low: GtidSet, backlog: Backlog): Promise<void> {
    const changes = (this.unsettled = this.unsettled.concat(this.collector.take()));
    const touched: Touched = new Map();
    for (const change of changes) {
      const rows = 'watch' in change ? this.rows.get(change.watch) : undefined;
      if (rows) rows.track.changes++;
      if (change.type === 'statement') await this.statements.judge(change);
      else if (change.type === 'unknown-rows') for (const { track } of this.rows.values()) backlog.rescans.add(track);
      else if (!rows) this.noteParent(change, touched, backlog);
      else if (change.type === 'keys') backlog.keys.add(rows.track, change.keys, rows.source);
    }
    await this.complete(lane, changes, backlog);
    await this.cascades.expand(lane, touched, backlog, this.hindsight);
    this.unsettled = changes.filter((change) => !low.has(change.gtid));
  }

  private noteParent(change: Extract<Collected, { watch: Watch }>, touched: Touched, backlog: Backlog) {
    const { link, arrivals } = this.parents.get(change.watch)!;
    if (change.type !== 'unreadable') {
      if (arrivals ? change.operation === 'delete' : !this.cascades.matters(link, change.operation)) return;
    }
    const referenced = (key: string) => key.split(',', link.key.parentColumns.length).join(',');
    if (change.type === 'keys') touch(touched, link, change.keys.map(referenced));
    else for (const track of this.cascades.descendants(link.child)) backlog.rescans.add(track);
  }

  /** A minimal row image has the row key but may lack the sharding columns, which the tables then supply. */
  private async complete(lane: Lane, changes: Collected[], backlog: Backlog): Promise<void> {
    const partial = new KeySets();
    for (const change of changes) {
      if (change.type !== 'partial' && change.type !== 'unreadable') continue;
      const track = this.rows.get(change.watch)?.track;
      if (!track) continue;
      const rowKeys =
        change.type === 'partial' && change.keys.map((parts) => parts.slice(0, track.parts.sources.length));
      if (!rowKeys || rowKeys.some((parts) => parts.includes(undefined))) backlog.rescans.add(track);
      else
        partial.add(
          track,
          rowKeys.map((parts) => parts.join(',')),
        );
    }
    for (const [track, keys] of partial.tracks) {
      for (const side of ['sources', 'targets'] as const) {
        for (const some of inBatches(keys.keys(), 1000)) {
          const where = keyInSql(
            track.parts[side].map(({ name }) => quoteId(name)),
            some,
          );
          const slices = track.slices(side, { range: everything }).map((slice) => ({ ...slice, where }));
          backlog.keys.add(track, await selectKeys(track, lane, side, slices, track.keyColumns(side)));
        }
      }
    }
  }

  close(): void {
    this.collector.close();
    this.hindsight?.close();
  }
}
