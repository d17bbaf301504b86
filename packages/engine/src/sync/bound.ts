import { type Key, type Session, keyFromRow, keySelectSql, quoteId } from '@railswitch/mysql';
import { settle } from '../async/index.ts';
import type { Place } from './flow.ts';
import { type Range, compare, rangeSql } from './selection.ts';
import type { SideName, Track } from './track.ts';

/** One table in which a chunk's rows lie. */
interface Holder {
  side: SideName;
  place: Place;
}

type Ask = (holder: Holder, sql: string) => ReturnType<Session['rows']>;

const from = (track: Track, { side, place }: Holder, range: Range) =>
  track.from(side, { place, where: rangeSql(track.parts[side], range) });

/** Any key in the range would be right, so a prefix key, which cannot be sorted by its index, is not sorted. */
async function keyAt(track: Track, holder: Holder, range: Range, rows: number, ask: Ask): Promise<Key | null> {
  const parts = track.parts[holder.side];
  const columns = track.keyColumns(holder.side).slice(0, parts.length);
  const order = parts.map(
    ({ name, descending }) => `${quoteId(holder.place.table)}.${quoteId(name)}${descending ? ' DESC' : ''}`,
  );
  const sorted = track.index!.parts.some((part) => part.prefix !== null) ? '' : `ORDER BY ${order.join(',')}`;
  // Faced with most of an ENUM's labels, MySQL scans the index from its start. So the present label is tried alone.
  const label = parts.length > 1 && parts[0]!.column.dataType === 'enum' && range.after?.split(',')[0];
  for (const within of label ? [compare(parts[0]!, '=', label), 'TRUE'] : ['TRUE']) {
    const found = `${from(track, holder, range)} AND ${within}`;
    const [row] = await ask(holder, `SELECT ${keySelectSql(columns)} ${found} ${sorted} LIMIT ${rows - 1}, 1`);
    if (row) return keyFromRow(columns, row);
  }
  return null;
}

/** The tables that have more than `rows` rows in a range, found with one statement a server. */
async function overfull(track: Track, holders: Holder[], range: Range, rows: number, ask: Ask): Promise<Holder[]> {
  const found = await settle(
    [...new Set(holders.map(({ place }) => place.server))].map(async (server) => {
      const here = holders.filter(({ place }) => place.server === server);
      const probes = here.map((holder, at) => `(SELECT ${at} ${from(track, holder, range)} LIMIT ${rows}, 1)`);
      return (await ask(here[0]!, probes.join(' UNION ALL '))).map(([at]) => here[Number(at)]!);
    }),
  );
  return found.flat();
}

/**
 * The key about `rows` rows after the range's start, or null if the range has no more. The first source's share sets
 * it. Rows need not be spread alike, so it is then drawn in until no other table of `sides` has more than `rows`.
 */
export async function findBound(track: Track, sides: SideName[], range: Range, rows: number, ask: Ask) {
  if (!track.index) return null;
  const [first, ...others] = sides.flatMap((side) => track.flow[side].map((place) => ({ side, place })));
  let bound = await keyAt(track, first!, range, Math.ceil(rows / track.flow.sources.length), ask);
  const soFar = (): Range => ({ after: range.after, upTo: bound ?? range.upTo });
  for (const holder of await overfull(track, others, soFar(), rows, ask)) {
    bound = (await keyAt(track, holder, soFar(), rows, ask)) ?? bound;
  }
  return bound;
}
