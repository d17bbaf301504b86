import { type GtidSet, binlogEnd, executedGtids } from '@railswitch/mysql';
import { settle, sleep } from '../../async/index.ts';
import { type Unapplied, applySpread, applyTogether } from './apply.ts';
import { type Backlog, KeySets } from './backlog.ts';
import type { Cascades } from '../cascade/cascades.ts';
import { MOST_KEYS } from './collector.ts';
import { agree, differences, digests } from '../verify/compare.ts';
import type { Crew } from '../crew.ts';
import type { Feed } from './feed.ts';
import type { Loan } from '../follower.ts';
import type { Host } from '../host.ts';
import type { Lane } from '../lane.ts';
import { findBound } from '../bound.ts';
import { sessionFor } from '../lookup.ts';
import { type Touched, touch } from '../cascade/links.ts';
import type { Range } from '../selection.ts';
import type { Strikes } from './strikes.ts';
import type { Track } from '../track.ts';

/** Below this many keys one transaction is quicker than several workers. */
const SPREAD_FROM = 3000;
const VISIBLE_SOON_MS = 50;
const RESCAN_ROWS = 20_000;
const MOST_REPORTED = 20_000;

export interface WindowParts {
  host: Host;
  servers: string[];
  sources: string[];
  feeds: Feed[];
  backlog: Backlog;
  cascades: Cascades;
  strikes: Strikes;
  crew: Crew;
}

export interface WindowResult {
  /** The low marks: everything in them is applied, but for what is left in the backlog. */
  positions: Map<string, GtidSet>;
  /** Every key that it synced, or null if they were too many to keep. */
  synced: KeySets | null;
}

/**
 * One step of following. It notes what the sources have committed (the low mark), opens a snapshot, notes the end of
 * the binlog (the high mark), and syncs every key logged up to there. The targets then hold a state that the sources
 * really had, and no lock was needed.
 */
export class Window {
  private readonly parts: WindowParts;
  private readonly lane: Lane;
  private readonly together: boolean;
  private readonly loan: Loan | undefined;
  private synced: KeySets | null = new KeySets();
  private unapplied: Unapplied = { keys: new KeySets(), named: [] };
  /** Keys have left the backlog for a transaction that is still open, so a failure now loses them. */
  forgetful = false;

  /** With a loan all work stays on one lane, as table locks demand. */
  constructor(parts: WindowParts, lane: Lane, loan?: Loan) {
    this.parts = parts;
    this.lane = loan ? lane.using(loan.on) : lane;
    this.loan = loan;
    this.together = loan !== undefined || parts.host.servesReads || parts.cascades.hasChains;
  }

  async run(rescanning: boolean): Promise<WindowResult> {
    const { lane, parts } = this;
    const { backlog, feeds, strikes } = parts;
    let [marks] = await Promise.all([this.markAll(), this.loan?.locking]);
    const again = backlog.keys;
    // A feed that has reached its mark waits for the others. All that it would go on to give is the next window's.
    for (let behind = feeds; behind.length > 0;) {
      const reached = await settle(behind.map((feed) => feed.gather(marks.get(feed.server)!)));
      const before = backlog.keys;
      backlog.keys = new KeySets();
      try {
        for (const feed of behind) await feed.drain(lane, marks.get(feed.server)!.low, backlog);
        strikes.forgive(backlog.keys);
      } finally {
        backlog.keys.addAll(before);
      }
      behind = behind.filter((_, at) => !reached[at]);
      if (feeds.some((feed) => feed.late(marks.get(feed.server)!.low) > MOST_KEYS)) {
        marks = await this.markAgain();
        behind = feeds;
      }
      if (behind.length > 0) await this.makeRoom();
    }
    const rescans = rescanning || again.size > 0 ? [...backlog.rescans] : [];
    // They leave the backlog first, since syncing can call for another look at a table that was just compared.
    for (const track of rescans) backlog.rescans.delete(track);
    try {
      await this.finish(rescans);
    } catch (error) {
      for (const track of rescans) backlog.rescans.add(track);
      throw error;
    }
    backlog.keys = this.unapplied.keys;
    for (const feed of feeds) await feed.hindsight?.advance();
    if (backlog.rescans.size > 0) this.synced = null;
    this.forgetful = false;
    strikes.record(this.unapplied.named);
    return { positions: new Map([...marks].map(([server, { low }]) => [server, low])), synced: this.synced };
  }

  private async finish(rescans: Track[]): Promise<void> {
    const { lane, parts } = this;
    for (const track of rescans) await parts.host.step(`Comparing all of ${track.flow.name}`, () => this.rescan(track));
    parts.backlog.keys.addAll(this.unapplied.keys);
    await this.flush();
    await parts.host.point('follow:before-commit');
    await settle([lane.end('COMMIT'), lane.release()]);
  }

  private async markAll() {
    return new Map(await settle(this.parts.servers.map(async (server) => [server, await this.mark(server)] as const)));
  }

  /** A huge transaction was logged between the marks, and cannot be kept for the next window. So this one takes it in. */
  private async markAgain() {
    for (;;) {
      await this.lane.release();
      const marks = await this.markAll();
      if (this.parts.feeds.every((feed) => feed.late(marks.get(feed.server)!.low) <= MOST_KEYS)) return marks;
      await sleep(VISIBLE_SOON_MS, this.parts.host.signal);
    }
  }

  private async mark(server: string) {
    const { lane, parts } = this;
    const isSource = parts.sources.includes(server);
    const session = isSource ? lane.reader(server) : lane.writer(server);
    if (isSource) await parts.host.level(server);
    const feed = parts.feeds.find((each) => each.server === server);
    const executed = executedGtids(session);
    if (feed?.hindsight) await executed.then(() => feed.hindsight!.mark());
    // The session runs these in order, in one round trip.
    const [low, , high] = await Promise.all([
      executed,
      isSource && lane.readsApart(server) && lane.snapshot(server),
      feed ? binlogEnd(session) : null,
    ]);
    return { low, high };
  }

  /** Syncs the backlog ahead of the window's end, so that memory stays bounded. What it refuses waits for the end. */
  private async makeRoom(): Promise<void> {
    const refused = this.unapplied.keys;
    await this.flush();
    this.unapplied.keys.addAll(refused);
    this.parts.backlog.keys = new KeySets();
    this.forgetful = true;
    if (!this.together) await this.lane.end('COMMIT');
  }

  private async flush(): Promise<void> {
    const { lane, parts } = this;
    const { backlog, cascades, crew } = parts;
    let work = backlog.keys;
    if (!this.together && work.size >= SPREAD_FROM) {
      await lane.release();
      work = await applySpread(await crew.muster(crew.allowed), work);
    }
    for (;;) {
      const before = await cascades.anchors(lane, work);
      this.unapplied = await applyTogether(lane, work, this.loan !== undefined);
      const gone = vanished(before, before.size > 0 ? await cascades.anchors(lane, work) : before);
      const { size } = backlog.keys;
      await cascades.expand(lane, gone, backlog);
      if (backlog.keys.size === size) break;
      work = backlog.keys;
    }
    if (this.synced && this.synced.size + backlog.keys.size <= MOST_REPORTED) this.synced.addAll(backlog.keys);
    else this.synced = null;
  }

  /** Compares a table's copied range, and adds the rows that differ to the backlog. */
  private async rescan(track: Track): Promise<void> {
    const { lane, parts } = this;
    const whole = track.copied;
    track.changes++;
    if (!whole) return;
    for (let after: Range['after'] = null, last = false; !last;) {
      const rest: Range = { after, upTo: whole.upTo };
      const bound = await findBound(track, ['sources', 'targets'], rest, RESCAN_ROWS, (holder, sql) =>
        sessionFor(lane, holder.side, holder).rows(sql),
      );
      const range: Range = { after, upTo: bound ?? whole.upTo };
      if (!agree(await digests(track, lane, { range }))) {
        parts.backlog.keys.add(track, (await differences(track, lane, { range })).keys());
      }
      if (parts.backlog.keys.size >= MOST_KEYS) await this.makeRoom();
      [after, last] = [bound, bound === null];
    }
  }
}

function vanished(before: Touched, after: Touched): Touched {
  const gone: Touched = new Map();
  for (const [link, values] of before)
    touch(
      gone,
      link,
      [...values].filter((value) => !after.get(link)?.has(value)),
    );
  return gone;
}
