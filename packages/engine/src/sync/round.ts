import { sameName } from '@railswitch/mysql';
import { settle, sleep } from '../async/index.ts';
import { Restart } from '../sessions/index.ts';
import type { Place } from './flow.ts';
import type { Host } from './host.ts';
import type { Lane } from './lane.ts';
import type { Chunk, Leader } from './leader.ts';
import { type Track } from './track.ts';

/** A snapshot holds back purge for its whole server, so none lives much longer than this. */
const ROUND_MS = 30_000;
const WATCH_MS = 100;
const QUEUE_WATCH_MS = 500;

export interface Round {
  lanes: Lane[];
  leader: Leader;
  /** Whether the round should end early. */
  enough(): boolean;
  admits?(track: Track): boolean;
  /** Does one chunk, and gives its row count. */
  work(lane: Lane, chunk: Chunk): Promise<number>;
}

/** Whether a statement waits for one of these tables. Behind a snapshot's lock it would, with all later queries behind it. */
async function isAwaited(host: Host, places: Place[]): Promise<boolean> {
  const sql = "SELECT object_schema, object_name FROM performance_schema.metadata_locks WHERE lock_status = 'PENDING'";
  for (const server of new Set(places.map((place) => place.server))) {
    for (const [database, table] of await host.sessions.use(server, (session) => session.rows(sql))) {
      const named = (place: Place) => sameName(place.table, table ?? '') && sameName(place.database, database ?? '');
      if (places.some((place) => place.server === server && named(place))) return true;
    }
  }
  return false;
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
  const read = new Set<Track>();
  const done = new AbortController();
  // The round ends in order if it can. It cannot where its own next query has joined the queue.
  const makeWay = async () => {
    for (let looks = 0; looks < 2;) {
      await sleep(QUEUE_WATCH_MS, done.signal);
      const places = [...read].flatMap(({ flow }) => [...flow.sources, ...flow.targets]);
      looks = (await isAwaited(host, places)) ? looks + 1 : 0;
      if (looks > 0) over.abort();
    }
    done.signal.throwIfAborted();
    for (const lane of lanes) lane.close(new Restart('a snapshot was given up for a statement that waited behind it'));
  };
  if (lanes[0]!.inSnapshot) makeWay().catch(() => {});
  const worker = async (lane: Lane, number: number) => {
    for (;;) {
      await throttle.admit(number, lanes.length, over.signal).catch(() => {});
      const chunk = over.signal.aborted ? null : await leader.next((track) => round.admits?.(track) ?? true);
      if (!chunk) return;
      read.add(chunk.track);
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
    done.abort();
  }
  host.signal.throwIfAborted();
}
