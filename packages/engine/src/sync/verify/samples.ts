import type { Difference } from '@railswitch/contract';
import { type Column, type Key, displaySql, quoteId } from '@railswitch/mysql';
import { comparedColumns } from '../flow.ts';
import type { Lane } from '../lane.ts';
import { sessionFor } from '../lookup.ts';
import { ANY_SOURCE, everything } from '../selection.ts';
import { isOurs } from '../../registry/index.ts';
import type { SideName, Track } from '../track.ts';

/** A differing row as each side has it. */
export async function sample(track: Track, lane: Lane, key: Key, kind: Difference['kind']): Promise<Difference> {
  const carried = comparedColumns(track.flow).filter(({ target }) => !isOurs(target.name));
  const read = async (side: SideName, columns: Column[]) => {
    const cells = columns.map((column) => displaySql(quoteId(column.name), column)).join(',');
    for (const slice of track.slices(side, { range: everything, keys: new Map([[key, ANY_SOURCE]]) })) {
      const [row] = await sessionFor(lane, side, slice).rows(`SELECT ${cells} ${track.from(side, slice)} LIMIT 1`);
      if (row) return Object.fromEntries(carried.map(({ target }, at) => [target.name, row[at] ?? null]));
    }
    return null;
  };
  const shown = track.key.length > 0 && carried.length > 0;
  return {
    table: track.flow.name,
    key: track.describe(key),
    kind,
    source: shown
      ? await read(
          'sources',
          carried.map(({ source }) => source!),
        )
      : null,
    target: shown
      ? await read(
          'targets',
          carried.map(({ target }) => target),
        )
      : null,
  };
}
