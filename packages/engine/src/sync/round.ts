import { settle } from '../async/index.ts';
import type { Host } from './host.ts';
import type { Lane } from './lane.ts';
import type { Chunk, Leader } from './leader.ts';
import type { Track } from './track.ts';

/** A snapshot holds back purge for its whole server, so none lives much longer than this. */
const ROUND_MS = 30_000;
const WATCH_MS = 100;

export interface Round {
  lanes: Lane[];
  leader: Leader;
  /** Whether the round should end early. */
  enough(): boolean;
  admits?(track: Track): boolean;
  /** Does one chunk, and gives its row count. */
  work(lane: Lane, chunk: Chunk): Promise<number>;
}

/** Has the lanes work through the leader's chunks for a while. Every chunk that was begun is finished when it resolves. */
export async function runRound(host: Host, round: Round): Promise<void> {
  const { lanes, leader } = round;
  const { throttle } = host;
  const over = new AbortController();
  const deadline = Date.now() + ROUND_MS;
  const check = () => {
    if (host.signal.aborted || Date.now() > deadline || throttle.share === 0 || round.enough()) over.abort();
  };
  const watch = setInterval(check, WATCH_MS);
  const worker = async (lane: Lane, number: number) => {
    for (;;) {
      await throttle.admit(number, lanes.length, over.signal).catch(() => {});
      const chunk = over.signal.aborted ? null : await leader.next((track) => round.admits?.(track) ?? true);
      if (!chunk) return;
      const begin = performance.now();
      const rows = await round.work(lane, chunk);
      const ms = performance.now() - begin;
      leader.finish(chunk, rows, ms);
      throttle.spent(rows, ms);
      check();
    }
  };
  try {
    await settle(lanes.map((lane, number) => worker(lane, number).finally(() => over.abort())));
  } finally {
    clearInterval(watch);
  }
  host.signal.throwIfAborted();
}
