import { Problem } from '@railswitch/contract';
import { quoteTable } from '@railswitch/mysql';
import { Bell, Turns, abortable, settle, sleep } from '../async/index.ts';
import { Backlog, type KeySets } from './follow/backlog.ts';
import { Cascades } from './cascade/cascades.ts';
import type { Checkpoint } from './checkpoint.ts';
import { Copy } from './copy/copy.ts';
import { Crew } from './crew.ts';
import { chooseDeferred, setDeferred } from './copy/deferred-indexes.ts';
import { numberPartitions } from './copy/number-partitions.ts';
import { Feed } from './follow/feed.ts';
import type { Flow } from './flow.ts';
import type { Follower, HeldStream, Loan } from './follower.ts';
import type { Host } from './host.ts';
import { Lag } from './follow/lag.ts';
import { type Start, findStart } from './start.ts';
import { Redefined } from './follow/statements.ts';
import { Strikes } from './follow/strikes.ts';
import { type Interest, Tap } from './follow/tap.ts';
import { Track } from './track.ts';
import { Window, type WindowParts } from './follow/window.ts';

const IDLE_WINDOW_MS = 1000;
/** Windows are at least this far apart, so that a steady trickle of writes shares transactions. */
const WINDOW_GAP_MS = 25;
const CHECKPOINT_MS = 1000;
const MOST_SAVED_KEYS = 10_000;
/** A moved table gets fresh statistics before it can serve reads. A shadow table gets them at its cut-over. */
const ANALYZED_FROM_ROWS = 10_000;

const serversOf = (flows: Flow[], side: 'sources' | 'targets') => [
  ...new Set(flows.flatMap((flow) => flow[side].map((place) => place.server))),
];

/** Keeps the targets of some flows equal to their sources: first by copying, then by following. */
export class Stream implements Follower {
  readonly tracks: Track[];
  readonly parts: WindowParts;
  private readonly host: Host;
  private readonly saved: Checkpoint | null;
  private readonly turns = new Turns();
  private readonly stirred = new Bell();
  private readonly lag: Lag;
  private readonly ended = new AbortController();
  private start!: Start;
  private deferred: Checkpoint['deferred'];
  private positionsAt: number;
  private savedAt = 0;
  private savedText = '';
  private windowAt = 0;

  constructor(host: Host, flows: Flow[], saved: Checkpoint | null, local: boolean) {
    this.host = host;
    this.saved = saved;
    this.deferred = saved?.deferred ?? {};
    this.positionsAt = saved?.at ?? Date.now();
    this.lag = new Lag(this.positionsAt);
    this.tracks = flows.map(
      (flow) => new Track(flow, { cursor: null, done: saved?.copy === null, rows: 0, ...saved?.copy?.[flow.id] }),
    );
    const [read, write] = [serversOf(flows, 'sources'), serversOf(flows, 'targets')];
    this.parts = {
      host,
      servers: [...new Set([...read, ...write])],
      sources: read,
      feeds: [],
      backlog: new Backlog(),
      cascades: new Cascades(),
      strikes: new Strikes(),
      crew: new Crew(host, { read, write, local }),
    };
  }

  get lagMs(): number {
    return this.lag.ms(3 * IDLE_WINDOW_MS);
  }

  /** Aborted with the error that ends the stream, or with `Stopped`. */
  get signal(): AbortSignal {
    return this.ended.signal;
  }

  changeCounts(): Map<string, number> {
    return new Map(this.tracks.map(({ flow, changes }) => [flow.id, changes]));
  }

  get copied(): boolean {
    return this.tracks.every((track) => track.mark.done);
  }

  /** Starts reading the sources' binlogs. */
  async open(): Promise<void> {
    const { host, parts, saved, tracks } = this;
    [this.start] = await Promise.all([findStart(host, parts.servers, parts.sources, saved), parts.crew.muster(1)]);
    if (this.start.doubt) host.log('warn', `${this.start.doubt}, so every copied row is compared and mended`);
    for (const track of tracks) {
      const { id } = track.flow;
      const rekeyed = saved?.shapes[id] !== undefined && saved.shapes[id] !== track.keyShape;
      if (!rekeyed) parts.backlog.keys.add(track, saved?.keys[id] ?? []);
      else if (!track.mark.done) track.mark = { cursor: null, done: false, rows: 0 };
      if (this.start.doubt || rekeyed || saved?.rescans.includes(id)) parts.backlog.rescans.add(track);
    }
    await this.openFeeds(parts.sources);
  }

  private async openFeeds(servers: string[]): Promise<void> {
    const { host, parts, tracks } = this;
    const onChange = () => {
      this.lag.changed();
      this.stirred.ring();
    };
    await settle(
      servers.map(async (server) => {
        const from = this.start.positions.get(server)!;
        const listeners = { onChange, onError: (error: unknown) => this.close(error) };
        parts.feeds.push(await Feed.open(host, server, tracks, parts.cascades, from, listeners));
      }),
    );
    if (this.ended.signal.aborted) this.close();
  }

  /** Copies whatever is not copied yet, then builds the indexes that waited for that. */
  async copy(): Promise<void> {
    const { host, parts, tracks } = this;
    if (!this.saved) {
      this.deferred = await chooseDeferred(host, tracks, parts.cascades);
      await this.checkpoint(true);
    }
    if (!this.copied) await host.step('Copying rows', () => this.copyRows());
    if (Object.keys(this.deferred).length > 0) {
      await this.checkpoint(true);
      await host.step('Building indexes', () => setDeferred(host, tracks, this.deferred, true));
      this.deferred = {};
    }
    const large = this.tracks.filter((track) => track.rowsEstimated >= ANALYZED_FROM_ROWS && !parts.crew.local);
    for (const place of large.flatMap(({ flow }) => flow.targets)) {
      await host.sessions.use(place.server, (session) => session.run(`ANALYZE TABLE ${quoteTable(place)}`));
    }
  }

  private async copyRows(): Promise<void> {
    const { host, parts, tracks } = this;
    const { crew, backlog, feeds } = parts;
    const urgent = () => feeds.some((feed) => feed.urgent);
    const copy = new Copy({ host, tracks, crew, backlog, urgent, checkpoint: () => this.checkpoint() });
    await setDeferred(host, tracks, this.deferred, false);
    if (this.saved) {
      await copy.trim();
      await this.window();
    }
    await numberPartitions(host, tracks, crew);
    for (let windowMs = 0; !copy.finished;) {
      if (host.throttle.share > 0) await copy.round(windowMs);
      else await sleep(WINDOW_GAP_MS * 8, host.signal);
      await host.point('copy:after-round');
      const begin = Date.now();
      for (let tries = 0; tries === 0 || (tries < 3 && backlog.keys.size > 0); tries++) await this.window();
      windowMs = Date.now() - begin;
      await this.checkpoint();
    }
  }

  /** Follows in the background until the stream is closed. */
  async follow(): Promise<void> {
    const { parts } = this;
    await settle(parts.feeds.map((feed) => feed.beginHindsight(this.host)));
    await this.openFeeds(parts.servers.filter((server) => !parts.sources.includes(server)));
    const { signal } = this.ended;
    const loop = async () => {
      for (;;) {
        await this.stirred.until(() => signal.aborted || this.waiting, IDLE_WINDOW_MS);
        await sleep(Math.max(0, this.windowAt + WINDOW_GAP_MS - Date.now()), signal);
        await this.turns.take(async () => {
          if (!this.waiting) parts.crew.dismiss(1);
          await this.window();
          await this.checkpoint();
        });
      }
    };
    loop().catch((error: unknown) => this.close(error));
  }

  private get waiting(): boolean {
    return !this.parts.backlog.empty || this.parts.feeds.some((feed) => !feed.empty);
  }

  /** Runs one window, and gives the keys that it synced if they are few. The caller has the turn. */
  async window(loan?: Loan): Promise<KeySets | null> {
    const { parts } = this;
    this.ended.signal.throwIfAborted();
    const begunAt = (this.windowAt = Date.now());
    const [lane] = await parts.crew.muster(1);
    const window = new Window(parts, lane!, loan);
    try {
      const { positions, synced } = await window.run(this.copied);
      this.start.positions = positions;
      this.positionsAt = begunAt;
      if (parts.backlog.empty) this.lag.applied(begunAt, this.waiting);
      return synced;
    } catch (error) {
      // A lent session may be killed at its deadline. That costs nothing while the backlog still has every key.
      const lentOnly = loan && parts.servers.every((server) => loan.on.has(server));
      const harmless = lentOnly && !window.forgetful && !(error instanceof Problem) && !(error instanceof Redefined);
      if (!harmless) this.close(error);
      throw harmless ? error : this.ended.signal.reason;
    }
  }

  /** Runs work between two windows. */
  alone<T>(work: () => Promise<T>): Promise<T> {
    return this.turns.take(work);
  }

  async catchUp(withinMs: number, signal?: AbortSignal): Promise<void> {
    for (;;) {
      const quick = this.turns.take(async () => {
        const begin = Date.now();
        await this.window();
        return this.parts.backlog.empty && Date.now() - begin <= withinMs;
      });
      if (await abortable(quick, signal)) return;
      await this.alone(() => this.checkpoint());
    }
  }

  tap(server: string, interests: Interest[]): Promise<Tap> {
    return Tap.open(this.host, server, interests);
  }

  hold<T>(work: (held: HeldStream) => Promise<T>): Promise<T> {
    const windows = new Turns();
    const sync: HeldStream['sync'] = ({ loan, signal } = {}) => {
      const applied = windows.take(async () => {
        do {
          signal?.throwIfAborted();
          await this.window(loan);
        } while (!this.parts.backlog.empty);
      });
      return abortable(applied, signal);
    };
    return new Promise((resolve, reject) => {
      void this.turns.take(async () => {
        await work({ sync, stop: () => this.close() }).then(resolve, reject);
        await windows.take(async () => {});
      });
    });
  }

  /** The checkpoint as of now. Never asked for while a window runs. */
  progress(): Checkpoint {
    const { backlog } = this.parts;
    const begun = this.tracks.filter(({ mark }) => mark.done || mark.cursor !== null);
    const keyed = [...begun.filter(({ mark }) => !mark.done), ...backlog.keys.tracks.keys()];
    return {
      positions: Object.fromEntries([...this.start.positions].map(([server, set]) => [server, set.toString()])),
      at: this.positionsAt,
      lives: this.start.lives,
      copy: this.copied ? null : Object.fromEntries(begun.map(({ flow, mark }) => [flow.id, { ...mark }])),
      deferred: this.deferred,
      keys: Object.fromEntries([...backlog.keys.tracks].map(([{ flow }, keys]) => [flow.id, [...keys.keys()]])),
      rescans: [...backlog.rescans].map(({ flow }) => flow.id),
      shapes: Object.fromEntries(keyed.map(({ flow, keyShape }) => [flow.id, keyShape])),
    };
  }

  async checkpoint(now = false): Promise<void> {
    if (!now && Date.now() - this.savedAt < CHECKPOINT_MS) return;
    if (this.ended.signal.aborted || this.parts.backlog.keys.size > MOST_SAVED_KEYS) return;
    const checkpoint = this.progress();
    const text = JSON.stringify({ ...checkpoint, at: Math.floor(checkpoint.at / 60_000) });
    this.savedAt = Date.now();
    if (text === this.savedText) return;
    this.savedText = text;
    await this.host.checkpoint(checkpoint);
  }

  /** Nothing is written or saved after this. */
  close(reason: unknown = new Stopped()): void {
    this.ended.abort(reason);
    this.stirred.ring();
    for (const feed of this.parts.feeds) feed.close();
    this.parts.crew.close();
  }
}

/** The stream was ended on purpose. */
export class Stopped extends Error {}
