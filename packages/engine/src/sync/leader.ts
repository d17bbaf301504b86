import { Turns } from '../async/index.ts';
import { findBound } from './bound.ts';
import type { Host } from './host.ts';
import type { Range } from './selection.ts';
import type { CopyMark, SideName, Track } from './track.ts';

const FIRST_CHUNK_ROWS = 5000;
const MOST_CHUNK_ROWS = 100_000;
const CHUNK_BYTES = 16 * 1024 * 1024;
const CHUNK_MS = 500;
/** Workers on a smaller table meet on its few index pages, and take more of the server for no gain in time. */
const SHARED_FROM_ROWS = 50_000;
/** Under a limit on the rate, all workers' chunks together are this many seconds' worth, so that the load is even. */
const PACED_SECONDS = 0.25;

export interface Chunk {
  track: Track;
  range: Range;
  /** Set when it is finished. */
  rows?: number;
}

function isDense({ track, range: { after, upTo } }: Chunk, rows: number): boolean {
  const [part, another] = track.parts.sources;
  const counted =
    part?.column.dataType.endsWith('int') && !part.descending && !another && track.flow.sources.length === 1;
  return Boolean(counted) && after !== null && upTo !== null && BigInt(upTo) - BigInt(after) < 2 * rows;
}

/** Cuts tables into chunks while workers take them, and moves each table's mark over the finished ones without a gap. */
export class Leader {
  readonly sides: SideName[];
  private readonly host: Host;
  private readonly marks: Map<Track, CopyMark>;
  private readonly turns = new Turns();
  private readonly open = new Map<Track, Chunk[]>();
  /** The tables that are not yet cut to their end, last first. */
  private readonly waiting: Track[];
  private size: number | undefined;
  /** A table whose latest chunk had a row for most integers. The next bound is then a sum, and costs no scan. */
  private dense: Track | null = null;

  /** `sides` are the tables whose rows a chunk is sized by. */
  constructor(host: Host, marks: Map<Track, CopyMark>, sides: SideName[] = ['sources']) {
    this.sides = sides;
    this.host = host;
    this.marks = marks;
    this.waiting = [...marks].flatMap(([track, mark]) => (mark.done ? [] : track)).toReversed();
  }

  /** The tables still to be cut, in order. */
  get upcoming(): Track[] {
    return this.waiting.toReversed();
  }

  get finished(): boolean {
    return this.waiting.length === 0;
  }

  /** Whether a table has more than one chunk of that many rows, unless the options give their size. */
  splits(track: Track, rows = FIRST_CHUNK_ROWS): boolean {
    return Math.max(track.rowsEstimated, this.marks.get(track)!.rows) >= (this.host.options.chunkRows ?? rows);
  }

  /** Whether there is work for more than one worker. */
  get shareable(): boolean {
    const large = (track: Track) => this.splits(track, SHARED_FROM_ROWS) || track.flow.table.dataBytes > CHUNK_BYTES;
    return this.waiting.length > 2 || this.waiting.some(large);
  }

  private rowsFor({ flow }: Track): number {
    const { chunkRows, maxRowsPerSecond, threads } = this.host.options;
    const rowBytes = flow.table.dataBytes / Math.max(flow.table.rowsEstimated, FIRST_CHUNK_ROWS / 10);
    const shards = Math.max(flow.sources.length, flow.targets.length);
    const adapted = Math.max(this.size ?? FIRST_CHUNK_ROWS, shards * 250);
    const paced = ((maxRowsPerSecond ?? Infinity) * PACED_SECONDS) / threads;
    const most = Math.min(adapted, MOST_CHUNK_ROWS, CHUNK_BYTES / rowBytes, paced);
    return chunkRows ?? Math.max(1, Math.floor(most));
  }

  /** The next chunk, or null when there is none or it belongs to a table that `admits` turns down. */
  next(admits: (track: Track) => boolean): Promise<Chunk | null> {
    return this.turns.take(async () => {
      const track = this.waiting.at(-1);
      if (!track || !admits(track)) return null;
      const open = this.open.get(track) ?? [];
      const after = open.at(-1)?.range.upTo ?? this.marks.get(track)!.cursor;
      const rows = this.rowsFor(track);
      const upTo =
        this.dense === track && after !== null
          ? String(BigInt(after) + BigInt(rows))
          : await findBound(track, this.sides, { after, upTo: null }, rows, ({ place }, sql) =>
              this.host.sessions.use(place.server, (session) => session.rows(sql)),
            );
      const chunk = { track, range: { after, upTo } };
      open.push(chunk);
      this.open.set(track, open);
      if (upTo === null) {
        this.waiting.pop();
        this.size = undefined;
      }
      return chunk;
    });
  }

  finish(chunk: Chunk, rows: number, ms: number): void {
    chunk.rows = rows;
    if (chunk.track === this.waiting.at(-1) && rows > 0) this.size = rows * Math.min(4, CHUNK_MS / Math.max(ms, 1));
    this.dense = isDense(chunk, rows) ? chunk.track : null;
    const mark = this.marks.get(chunk.track)!;
    const open = this.open.get(chunk.track)!;
    while (open[0]?.rows !== undefined) {
      const first = open.shift()!;
      mark.rows += first.rows!;
      mark.cursor = first.range.upTo;
      mark.done = first.range.upTo === null;
    }
  }
}
