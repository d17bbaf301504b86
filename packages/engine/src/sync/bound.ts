import { type Key, type Session, keyFromRow, keySelectSql, lastOrdinal, quoteId } from '@railswitch/mysql';
import { settle } from '../async/index.ts';
import type { Place } from './flow.ts';
import { type KeyPart, MOST_LISTED, type Range, rangeSql } from './selection.ts';
import { anySurrogatesSql, holdsSurrogates } from './surrogates.ts';
import type { SideName, Track } from './track.ts';

/** One table in which a chunk's rows lie. */
interface Holder {
  side: SideName;
  place: Place;
}

type Ask = (holder: Holder, sql: string) => ReturnType<Session['rows']>;

/** A chunk across more values of a SET than can be listed costs a scan of the table, so there are only so many. */
const MOST_SCANS = 8;

const from = (track: Track, { side, place }: Holder, range: Range, stop?: bigint) =>
  track.from(side, { place, where: rangeSql(track.parts[side], range, stop) });

/**
 * Faced with most of an ENUM's or SET's values, MySQL scans the index from its start. So a search stops at ever later
 * ones, before it takes the whole range. `scans` says that the whole is too wide to seek in.
 */
function approach({ column, descending }: KeyPart, { after, upTo }: Range): { stops: bigint[]; scans: boolean } {
  const last = lastOrdinal(column);
  if (last === null) return { stops: [], scans: false };
  const [first, final, step] = descending ? [last, 0n, -1n] : [0n, last, 1n];
  const start = BigInt(after?.split(',')[0] ?? first);
  const span = (BigInt(upTo?.split(',')[0] ?? final) - start) * step;
  const stops = [0n];
  for (let ahead = 1n; ahead <= MOST_LISTED; ahead *= 8n) stops.push(ahead);
  return {
    stops: stops.filter((ahead) => ahead < span).map((ahead) => start + ahead * step),
    scans: column.dataType === 'set' && span > MOST_LISTED,
  };
}

/** Any key in the range would be right, so a prefix key, which cannot be sorted by its index, is not sorted. */
async function keyAt(track: Track, holder: Holder, range: Range, rows: number, ask: Ask): Promise<Key | null> {
  const parts = track.parts[holder.side];
  const columns = track.keyColumns(holder.side).slice(0, parts.length);
  const order = parts.map(
    ({ name, descending }) => `${quoteId(holder.place.table)}.${quoteId(name)}${descending ? ' DESC' : ''}`,
  );
  const sorted = track.index!.parts.some((part) => part.prefix !== null) ? '' : `ORDER BY ${order.join(',')}`;
  const find = async (found: string, nth: number) =>
    (await ask(holder, `SELECT ${keySelectSql(columns)} ${found} ${sorted} LIMIT ${nth - 1}, 1`))[0];

  const { stops, scans } = approach(parts[0]!, range);
  for (const stop of [...stops, undefined]) {
    const found = from(track, holder, range, stop);
    const nth =
      scans && stop === undefined ? Math.max(rows, Math.ceil(track.flow.table.rowsEstimated / MOST_SCANS)) : rows;
    let row = await find(found, nth);
    // MySQL cannot seek for a value with surrogates, so none is a bound.
    if (row && holdsSurrogates(columns, row)) row = await find(`${found} AND NOT ${anySurrogatesSql(columns)}`, nth);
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
