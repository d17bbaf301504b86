import {
  type Key,
  castSql,
  columnTypeSql,
  keyFromRow,
  keySelectSql,
  quoteId,
  quoteTable,
  rowHashSql,
} from '@railswitch/mysql';
import { settle } from '../../async/index.ts';
import { comparedColumns } from '../flow.ts';
import type { Lane } from '../lane.ts';
import { sessionFor } from '../lookup.ts';
import type { Selection } from '../selection.ts';
import { asWritten, refusesRow, valueSql } from '../sync.ts';
import type { SideName, Slice, Track } from '../track.ts';

export type Differences = Map<Key, 'missing' | 'extra' | 'changed'>;

/** A row count and a sum of row hashes. Both add up over shards and ranges. */
export interface Digest {
  rows: number;
  hash: bigint;
}

const hashOf = (cells: Parameters<typeof rowHashSql>[0]) => (cells.length > 0 ? rowHashSql(cells) : '0');

/** The source's values are hashed as the target's types would hold them. */
function hashSql(track: Track, side: SideName): string {
  return hashOf(
    comparedColumns(track.flow).map((copy) => ({
      sql: side === 'sources' ? castSql(valueSql(copy), copy.source!, copy.target) : quoteId(copy.target.name),
      column: copy.target,
    })),
  );
}

function select(track: Track, lane: Lane, side: SideName, slices: Slice[], cells: string) {
  return settle(
    slices.map((slice) => {
      const from = side === 'sources' ? track.fromAliased(slice) : track.from(side, slice);
      return sessionFor(lane, side, slice).rows(`SELECT ${cells} ${from}`);
    }),
  ).then((results) => results.flat());
}

/** The groups of target tables that each hold the whole selection. */
function copies(track: Track, selection: Selection): Slice[][] {
  const slices = track.slices('targets', selection);
  return track.routers.targets ? [slices] : slices.map((slice) => [slice]);
}

/** Asks the source and each copy of the target the same question, all at once. The source's answer comes first. */
function askAll<T>(track: Track, selection: Selection, ask: (side: SideName, slices: Slice[]) => Promise<T>) {
  const targets = copies(track, selection).map((slices) => ask('targets', slices));
  return settle([ask('sources', track.slices('sources', selection)), ...targets]);
}

export function digests(track: Track, lane: Lane, selection: Selection): Promise<Digest[]> {
  return askAll(track, selection, async (side, slices) => {
    const sums = await select(track, lane, side, slices, `COUNT(*), SUM(${hashSql(track, side)})`);
    return {
      rows: sums.reduce((sum, [count]) => sum + Number(count), 0),
      hash: sums.reduce((sum, [, hash]) => sum + BigInt(hash ?? 0), 0n),
    };
  });
}

export const agree = ([source, ...targets]: Digest[]): boolean =>
  targets.every(({ rows, hash }) => rows === source!.rows && hash === source!.hash);

function byKey(track: Track, rows: (string | null)[][]): Map<Key, bigint> {
  const hashes = new Map<Key, bigint>();
  for (const [hash, ...cells] of rows) {
    const key = track.key.length > 0 ? keyFromRow(track.key, cells) : '';
    hashes.set(key, (hashes.get(key) ?? 0n) + BigInt(hash ?? 0) + 1n);
  }
  return hashes;
}

const withKey = (hash: string, columns: Track['key']) =>
  columns.length > 0 ? `${hash}, ${keySelectSql(columns)}` : hash;

/** CAST only approximates what storing a value does, so this stores the source's rows in the target's types. */
async function storedHashes(track: Track, lane: Lane, slice: Slice): Promise<Map<Key, bigint>> {
  const session = lane.reader(slice.place.server);
  const scratch = quoteTable({ database: slice.place.database, table: '_rs_converted' });
  const key = track.key.map((column, at) => ({ ...column, name: `k${at}` }));
  const cells = comparedColumns(track.flow).map(({ target }, at) => ({ ...target, name: `c${at}` }));
  const definitions = [...key, ...cells].map((column) => `${column.name} ${columnTypeSql(column)} NULL`);
  const values = [...track.key.map(({ name }) => `s.${quoteId(name)}`), ...comparedColumns(track.flow).map(valueSql)];
  // sql_require_primary_key holds for temporary tables too.
  await session.run(
    `CREATE TEMPORARY TABLE ${scratch} (${['n BIGINT AUTO_INCREMENT PRIMARY KEY', ...definitions].join(',')})`,
  );
  try {
    await asWritten(track, session, () =>
      session.run(`INSERT INTO ${scratch} SELECT ${['NULL', ...values].join(',')} ${track.fromAliased(slice)}`),
    );
    const hash = hashOf(cells.map((column) => ({ sql: column.name, column })));
    return byKey(track, await session.rows(`SELECT ${withKey(hash, key)} FROM ${scratch}`));
  } finally {
    if (!session.closed) await session.run(`DROP TEMPORARY TABLE ${scratch}`);
  }
}

const converts = (track: Track) =>
  comparedColumns(track.flow).some(
    ({ source, target }) => source!.columnType !== target.columnType || source!.charset !== target.charset,
  );

/** The rows of a selection that differ. With `exactly`, which needs a lane outside a snapshot, none is named falsely. */
export async function differences(
  track: Track,
  lane: Lane,
  selection: Selection,
  exactly = false,
): Promise<Differences> {
  const [source, ...targets] = await askAll(track, selection, async (side, slices) => {
    if (side === 'sources' && exactly && converts(track)) {
      const stored = await storedHashes(track, lane, slices[0]!).catch((error: unknown) => {
        if (!refusesRow(error)) throw error;
      });
      if (stored) return stored;
    }
    return byKey(track, await select(track, lane, side, slices, withKey(hashSql(track, side), track.keyColumns(side))));
  });
  const found: Differences = new Map();
  for (const target of targets) {
    for (const [key, hash] of source!)
      if (target.get(key) !== hash) found.set(key, target.has(key) ? 'changed' : 'missing');
    for (const key of target.keys()) if (!source!.has(key)) found.set(key, 'extra');
  }
  return found;
}
