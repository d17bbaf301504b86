import { type Column, type Key, type Session, keyFromRow, keySelectSql } from '@railswitch/mysql';
import { settle } from '../async/index.ts';
import type { Lane } from './lane.ts';
import type { SideName, Slice, Track } from './track.ts';

export const sessionFor = (lane: Lane, side: SideName, { place }: Pick<Slice, 'place'>): Session =>
  side === 'sources' ? lane.reader(place.server) : lane.writer(place.server);

/** The values of some columns, as keys, in the rows of some slices. */
export async function selectKeys(track: Track, lane: Lane, side: SideName, slices: Slice[], columns: Column[]) {
  const found = await settle(
    slices.map((slice) =>
      sessionFor(lane, side, slice).rows(`SELECT ${keySelectSql(columns)} ${track.from(side, slice)}`),
    ),
  );
  return found.flat().map((row): Key => keyFromRow(columns, row));
}
