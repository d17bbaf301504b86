import { NotLoaded, quoteId } from '@railswitch/mysql';
import { Turns } from '../../async/index.ts';
import { collided } from '../follow/apply.ts';
import type { Backlog } from '../follow/backlog.ts';
import type { Crew } from '../crew.ts';
import type { Host } from '../host.ts';
import type { Lane } from '../lane.ts';
import { type Chunk, Leader } from '../leader.ts';
import { selectKeys } from '../lookup.ts';
import { runRound } from '../round.ts';
import { shareSnapshot } from './shared-snapshot.ts';
import { fill, type Filled, IN_BULK, numberRows } from '../sync.ts';
import type { Track } from '../track.ts';

/** Locking takes time for each table, so a round shares a snapshot of no more than these. */
const MOST_LOCKED = 128;
const TRIM_ROWS = 20_000;

export interface CopyParts {
  host: Host;
  tracks: Track[];
  crew: Crew;
  backlog: Backlog;
  /** Whether following needs its turn soon. */
  urgent(): boolean;
  checkpoint(): Promise<void>;
}

/** Copies in rounds. Between two rounds every table is copied exactly up to its mark, and following has its turn. */
export class Copy {
  private readonly parts: CopyParts;
  private readonly leader: Leader;
  private readonly spans = new Map<Track, [number, number] | null>();
  /** Chunks are numbered in the order in which they are cut. */
  private readonly numbering = new Turns();
  private readonly unloadable = new Set<Track>();
  private refused = false;

  constructor(parts: CopyParts) {
    this.parts = parts;
    this.leader = new Leader(parts.host, new Map(parts.tracks.map((track) => [track, track.mark])));
  }

  get finished(): boolean {
    return this.leader.finished;
  }

  /** Removes the chunks that an earlier run committed beyond its last checkpoint. */
  async trim(): Promise<void> {
    const [lane] = await this.parts.crew.muster(1);
    for (const track of this.leader.upcoming) {
      for (const slice of track.slices('targets', { range: { after: track.mark.cursor, upTo: null } })) {
        const sql = `DELETE ${track.from('targets', slice)} LIMIT ${TRIM_ROWS}`;
        while ((await lane!.writer(slice.place.server).run(sql)).affectedRows === TRIM_ROWS);
      }
    }
  }

  /** One round, which lasts at least `leastMs` however busy the source is, so that following cannot starve it. */
  async round(leastMs: number): Promise<void> {
    const { leader, parts } = this;
    const { host, crew } = parts;
    const wanted = () => (leader.shareable ? crew.allowed : 1);
    const [count, allowed] = [wanted(), crew.allowed];
    crew.dismiss(allowed);
    const lanes = await crew.muster(count);
    const outside = await this.openSnapshot(lanes);
    const begin = Date.now();
    await runRound(host, {
      lanes,
      leader,
      admits: (track) => track !== outside,
      enough: () =>
        this.refused ||
        wanted() > count ||
        crew.allowed !== allowed ||
        (parts.urgent() && Date.now() - begin > leastMs),
      work: (lane, chunk) => this.copyChunk(lane, chunk),
    });
    this.refused = false;
    for (const lane of lanes) await lane.release();
  }

  /** Shares a snapshot of the next tables that workers will split. Gives the first such table that it leaves out. */
  private async openSnapshot(lanes: Lane[]): Promise<Track | undefined> {
    const shared = this.leader.upcoming.filter((track) => !track.sameServer && this.leader.splits(track));
    if (lanes.length === 1 || shared.length === 0) return undefined;
    const count = Math.max(1, Math.floor(MOST_LOCKED / shared[0]!.flow.sources.length));
    await shareSnapshot(
      this.parts.host,
      lanes,
      shared.slice(0, count).flatMap(({ flow }) => flow.sources),
    );
    return shared[count];
  }

  /** A chunk that the target refuses is handed to following as keys, which tells stale rows from faulty ones. */
  private async copyChunk(lane: Lane, { track, range }: Chunk): Promise<number> {
    const { host, backlog } = this.parts;
    if (track.flow.numbering)
      await this.numbering.take(() => numberRows(track, lane, { range }).then(() => lane.end('COMMIT')));
    await this.parts.checkpoint();
    await this.estimate(lane, track);
    try {
      const filled = await this.fillChunk(lane, { track, range });
      await host.point('copy:before-commit');
      await lane.end('COMMIT');
      for (const [at, rows] of filled.perRead.entries()) track.tally.sources[at]! += rows;
      for (const [at, rows] of filled.perTarget.entries()) track.tally.targets[at]! += rows;
      return filled.rows;
    } catch (error) {
      if (!collided(error)) throw error;
      await lane.end('ROLLBACK');
      const keys =
        track.key.length === 0
          ? ['']
          : await selectKeys(track, lane, 'sources', track.slices('sources', { range }), track.key);
      backlog.keys.add(track, keys);
      this.refused = true;
      return keys.length;
    }
  }

  /** Whatever LOAD DATA does not store cleanly is inserted instead, which either stores it or says why not. */
  private async fillChunk(lane: Lane, { track, range }: Chunk): Promise<Filled> {
    try {
      if (!this.unloadable.has(track)) return await fill(track, lane, { range }, IN_BULK);
    } catch (error) {
      if (!(error instanceof NotLoaded)) throw error;
      if (!this.unloadable.has(track))
        this.parts.host.log('info', `Copying ${track.flow.name} by INSERT, since LOAD DATA failed: ${error.message}`);
      this.unloadable.add(track);
      await lane.end('ROLLBACK');
    }
    return fill(track, lane, { range });
  }

  /** Corrects the statistics' row count by how many rows the part of an integer key that is copied has had. */
  private async estimate(lane: Lane, track: Track): Promise<void> {
    const { cursor, rows } = track.mark;
    if (cursor === null) return;
    const [first] = track.parts.sources;
    if (!this.spans.has(track)) {
      this.spans.set(track, null);
      if (first!.column.dataType.endsWith('int') && !first!.descending && track.flow.sources.length === 1) {
        const [slice] = track.slices('sources', { range: { after: null, upTo: null } });
        const name = quoteId(first!.name);
        const [ends] = await lane
          .reader(slice!.place.server)
          .rows(`SELECT MIN(${name}), MAX(${name}) ${track.from('sources', slice!)}`);
        this.spans.set(track, [Number(ends![0]), Number(ends![1])]);
      }
    }
    const [least, most] = this.spans.get(track) ?? [0, 0];
    const share = most > least ? Math.min(1, Math.max(0, (Number.parseFloat(cursor) - least) / (most - least))) : 0;
    const remaining = (1 - share) * Math.max(track.rowsByStatistics, rows);
    track.rowsEstimated = Math.round(Math.max(rows * 1.02, share > 0 ? rows + remaining : remaining));
  }
}
