import { type Key, inBatches, isError } from '@railswitch/mysql';
import { settle, shareOut } from '../../async/index.ts';
import { KeySets } from './backlog.ts';
import type { Lane } from '../lane.ts';
import { selectKeys } from '../lookup.ts';
import { overwrite, overwriting } from './overwrite.ts';
import type { Keys, Range } from '../selection.ts';
import { clear, fill, numberRows, refusesRow } from '../sync.ts';
import type { Track } from '../track.ts';

const BATCH_KEYS = 2000;
const BATCH_TEXT = 512 * 1024;
/** Past this many refused rows in one pass the rest are not singled out: that costs several statements a row. */
const MOST_NAMED = 20;
/** For this many keys the round trips take longer than the writes. */
const FEW_KEYS = 50;

interface Batch {
  track: Track;
  range: Range;
  keys: Keys;
}

export interface Refusal {
  track: Track;
  key: Key;
  message: string;
}

/** The keys that a pass could not write. Their rows are absent from the targets. */
export interface Unapplied {
  keys: KeySets;
  named: Refusal[];
}

export const collided = (error: unknown): boolean =>
  refusesRow(error) || isError(error, 'deadlock', 'lock-wait-timeout');

/** Neighbouring keys share pages, and keep workers off each other's. Any order would be right. */
function inKeyOrder(track: Track, keys: Keys): Key[] {
  if (!track.key[0]?.dataType.endsWith('int')) return [...keys.keys()].toSorted();
  const all = [...keys.keys()];
  const ranks = Float64Array.from(all, (key) => Number.parseFloat(key));
  const order = Uint32Array.from(all.keys()).sort((a, b) => ranks[a]! - ranks[b]!);
  return Array.from(order, (at) => all[at]!);
}

/** Keys past a table's copied range are left out: the copy will read a later state of them. */
function* batches(work: KeySets): Generator<Batch> {
  for (const [track, keys] of work.tracks) {
    const range = track.copied;
    if (!range) continue;
    const ordered = inKeyOrder(track, keys);
    const longest = ordered.reduce((most, key) => Math.max(most, key.length), 1);
    const shards = Math.min(Math.max(track.flow.sources.length, track.flow.targets.length), 16);
    const size = Math.min(BATCH_KEYS * shards, Math.ceil(BATCH_TEXT / longest));
    for (const some of inBatches(ordered, size)) {
      yield { track, range, keys: new Map(some.map((key) => [key, keys.get(key)!])) };
    }
  }
}

/** Removes a batch's old rows. Gives true if it could put the new ones in their place, so that nothing is left to fill. */
async function displace(lane: Lane, batch: Batch): Promise<boolean> {
  const wording = overwriting(batch.track);
  try {
    if (wording) {
      await overwrite(batch.track, lane, batch, wording);
      return true;
    }
  } catch (error) {
    if (!refusesRow(error)) throw error;
  }
  await clear(batch.track, lane, batch);
  return false;
}

async function fillOrSplit(lane: Lane, batch: Batch, unapplied: Unapplied): Promise<void> {
  const { track, keys } = batch;
  try {
    await fill(track, lane, batch);
  } catch (error) {
    if (!refusesRow(error)) throw error;
    await clear(track, lane, batch);
    if (keys.size > 1 && unapplied.named.length < MOST_NAMED) {
      for (const half of inBatches(keys, Math.ceil(keys.size / 2))) {
        await fillOrSplit(lane, { ...batch, keys: new Map(half) }, unapplied);
      }
      return;
    }
    // Under a flow's sql_mode a key with a zero date is itself refused, even once its row is gone.
    if (
      track.key.length > 0 &&
      (await selectKeys(track, lane, 'sources', track.slices('sources', batch), track.key)).length === 0
    )
      return;
    unapplied.keys.add(track, keys.keys());
    if (keys.size === 1) unapplied.named.push({ track, key: [...keys.keys()][0]!, message: error.message });
  }
}

/**
 * Syncs keys in the lane's transaction. Every old row goes before any new one is refused, so unique values can move
 * between the rows in any pattern. In a `hurry`, a few keys' deletes and inserts share a round trip.
 */
export async function applyTogether(lane: Lane, work: KeySets, hurry: boolean): Promise<Unapplied> {
  const unapplied: Unapplied = { keys: new KeySets(), named: [] };
  const all = [...batches(work)];
  for (const batch of all) await numberRows(batch.track, lane, batch);
  const fillAll = async (cleared: Batch[]) => {
    for (const batch of cleared) await fillOrSplit(lane, batch, unapplied);
  };
  if (hurry && work.size <= FEW_KEYS) {
    await settle([...all.map((batch) => clear(batch.track, lane, batch)), fillAll(all)]);
  } else {
    const cleared: Batch[] = [];
    for (const batch of all) if (!(await displace(lane, batch))) cleared.push(batch);
    await fillAll(cleared);
  }
  return unapplied;
}

/** Syncs keys on all lanes, a transaction a batch. Gives back the batches that got in each other's way. */
export async function applySpread(lanes: Lane[], work: KeySets): Promise<KeySets> {
  const left = new KeySets();
  if ([...work.tracks.keys()].some(({ flow }) => flow.numbering)) {
    for (const batch of batches(work)) await numberRows(batch.track, lanes[0]!, batch);
    await lanes[0]!.end('COMMIT');
  }
  await shareOut(lanes, batches(work), async (lane, batch) => {
    try {
      if (!(await displace(lane, batch))) await fill(batch.track, lane, batch);
      await lane.end('COMMIT');
    } catch (error) {
      if (!collided(error)) throw error;
      await lane.end('ROLLBACK');
      left.add(batch.track, batch.keys.keys());
    }
  });
  return left;
}
