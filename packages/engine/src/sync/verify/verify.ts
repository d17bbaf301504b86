import type { Difference } from '@railswitch/contract';
import { type Key, inBatches } from '@railswitch/mysql';
import { settle, sleep } from '../../async/index.ts';
import { KeySets } from '../follow/backlog.ts';
import { agree, differences, digests } from './compare.ts';
import { Crew } from '../crew.ts';
import type { Host } from '../host.ts';
import type { Lane } from '../lane.ts';
import { type Chunk, Leader } from '../leader.ts';
import { runRound } from '../round.ts';
import { sample } from './samples.ts';
import { everything } from '../selection.ts';
import type { Stream } from '../stream.ts';
import type { CopyMark, Track } from '../track.ts';

const MOST_SUSPECTS = 50_000;
const MOST_SAMPLES = 20;
const RECHECK_KEYS = 2000;
const CALM_DOWN_MS = 200;

/** A chunk that was cut by the source's rows has too many on the target to name in memory. */
class Lopsided extends Error {}

/** What a verification has found so far, and where it goes on. */
export interface Findings {
  /** The first flow that is not compared to its end, and how far it is. */
  next: { flow: string; cursor: Key | null; keyShape: string } | null;
  rows: number;
  missing: number;
  extra: number;
  changed: number;
  samples: Difference[];
}

export const noFindings = (): Findings => ({ next: null, rows: 0, missing: 0, extra: 0, changed: 0, samples: [] });

/**
 * Compares the two sides while both change. Snapshots are opened on both between two windows, so they can differ only
 * in the keys that the second window syncs. Those keys' hashes are taken off the sums, and the rest must agree.
 */
export class Verifier {
  private readonly host: Host;
  private readonly stream: Stream;
  private readonly repair: boolean;
  private readonly crew: Crew;
  private readonly marks: Map<Track, CopyMark>;
  private readonly findings: Findings;
  private readonly rowsBefore: number;
  private leader: Leader;

  /** With `repair`, the rows that differ are synced as they are found. */
  constructor(host: Host, stream: Stream, from: Findings, repair: boolean) {
    this.host = host;
    this.stream = stream;
    this.repair = repair;
    this.findings = structuredClone(from);
    this.rowsBefore = from.rows;
    this.crew = new Crew(host, { read: [], write: stream.parts.servers, local: true });
    const first = stream.tracks.findIndex(({ flow }) => flow.id === from.next?.flow);
    this.marks = new Map(
      stream.tracks.map((track, at) => [
        track,
        {
          done: at < first,
          cursor: at === first && from.next!.keyShape === track.keyShape ? from.next!.cursor : null,
          rows: 0,
        },
      ]),
    );
    this.leader = new Leader(host, this.marks);
  }

  get rowsCompared(): number {
    return [...this.marks.values()].reduce((sum, mark) => sum + mark.rows, this.rowsBefore);
  }

  async run(save: (findings: Findings) => Promise<void>): Promise<Findings> {
    const { host, crew, findings } = this;
    const close = () => crew.close();
    host.signal.addEventListener('abort', close);
    try {
      while (!this.leader.finished) {
        await host.throttle.running(host.signal);
        if (!(await this.round())) await sleep(CALM_DOWN_MS, host.signal);
        const [track] = this.leader.upcoming;
        findings.rows = this.rowsCompared;
        findings.next = track
          ? { flow: track.flow.id, cursor: this.marks.get(track)!.cursor, keyShape: track.keyShape }
          : null;
        if (track) await save(findings);
      }
      return findings;
    } finally {
      host.signal.removeEventListener('abort', close);
      close();
    }
  }

  /** False if too much was changing to compare anything. */
  private async round(): Promise<boolean> {
    const { host, stream, crew, leader } = this;
    const count = leader.shareable ? crew.allowed : 1;
    crew.dismiss(crew.allowed);
    const lanes = await crew.muster(count);
    const changing = await stream.alone(async () => {
      await settle(lanes.flatMap((lane) => stream.parts.servers.map((server) => lane.snapshot(server))));
      return stream.window();
    });
    const suspects = new KeySets();
    if (changing) {
      const before = [...this.marks].map(([track, mark]) => [track, { ...mark }] as const);
      await runRound(host, {
        lanes,
        leader,
        enough: () => suspects.size >= MOST_SUSPECTS || (leader.shareable && crew.allowed !== count),
        work: (lane, chunk) => this.compare(lane, chunk, changing, suspects),
      }).catch((error: unknown) => {
        if (!(error instanceof Lopsided)) throw error;
        // Cutting by both sides costs another scan, so the round is done again that way only now.
        suspects.tracks.clear();
        for (const [track, mark] of before) this.marks.set(track, mark);
        this.leader = new Leader(host, this.marks, ['sources', 'targets']);
      });
    }
    await settle(lanes.map((lane) => lane.release()));
    for (const [track, keys] of suspects.tracks) {
      for (const some of inBatches(keys, RECHECK_KEYS)) await this.recheck(lanes[0]!, track, new Map(some));
    }
    return changing !== null;
  }

  private async compare(lane: Lane, { track, range }: Chunk, changing: KeySets, suspects: KeySets): Promise<number> {
    await this.host.point('verify:chunk');
    const sums = await digests(track, lane, { range });
    const { rows } = sums[0]!;
    if (agree(sums)) return rows;
    const lopsided = sums.some((sum) => sum.rows - rows > MOST_SUSPECTS);
    if (lopsided && !this.leader.sides.includes('targets')) throw new Lopsided();
    const keys = changing.tracks.get(track);
    if (keys) {
      const less = await digests(track, lane, { range, keys });
      if (agree(sums.map((sum, at) => ({ rows: sum.rows - less[at]!.rows, hash: sum.hash - less[at]!.hash }))))
        return rows;
    }
    suspects.add(
      track,
      [...(await differences(track, lane, { range })).keys()].filter((key) => !keys?.has(key)),
    );
    return rows;
  }

  /** A mended row can collide with another that has drifted and is yet to be found. The next window then finds all. */
  private async mend(track: Track): Promise<void> {
    const { backlog } = this.stream.parts;
    await this.stream.window();
    if (backlog.keys.tracks.has(track)) backlog.rescans.add(track);
  }

  /** A suspect is reported if it differs now and the next window has no change of it. */
  private async recheck(lane: Lane, track: Track, keys: Map<Key, number>): Promise<void> {
    const { stream, findings } = this;
    for (let settled = false; !settled; this.host.signal.throwIfAborted()) {
      settled = await stream.alone(async () => {
        const found = await differences(track, lane, { range: everything, keys }, true);
        const changing = await stream.window();
        if (!changing) return false;
        for (const [key, kind] of found) {
          if (changing.has(track, key)) continue;
          findings[kind]++;
          if (this.repair) stream.parts.backlog.keys.add(track, [key]);
          else if (findings.samples.length < MOST_SAMPLES) findings.samples.push(await sample(track, lane, key, kind));
        }
        if (this.repair) await this.mend(track);
        return true;
      });
    }
  }
}
