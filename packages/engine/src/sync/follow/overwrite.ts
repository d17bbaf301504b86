import { type Column, hasEmptyMember, type Index, quoteId, quoteTable, sameName } from '@railswitch/mysql';
import type { Place } from '../flow.ts';
import type { Lane } from '../lane.ts';
import { selectKeys } from '../lookup.ts';
import type { Selection } from '../selection.ts';
import { clear, fill, type Wording } from '../sync.ts';
import type { Track } from '../track.ts';

/**
 * How to write a changed row over its old self, or null where it might miss that or meet another source's row.
 * Unlike deleting it first, that leaves unchanged indexes alone, and takes none of the gap locks on which workers deadlock.
 */
export function overwriting(track: Track): Wording | null {
  const { flow, keyNames, index } = track;
  const { columns, indexes } = flow.targetTable;
  const key = keyNames.targets;
  const isKey = ({ parts }: Index) =>
    parts.length === key.length &&
    parts.every(({ column, prefix }, at) => sameName(column ?? '', key[at]!) && prefix === index?.parts[at]?.prefix);
  const unique = indexes.filter((each) => each.unique);
  if (flow.sources.length > 1 || flow.kept || !unique.some(isKey)) return null;
  if (unique.length === 1) return { verb: 'REPLACE', ending: () => '' };
  // An update skips a row whose documents are merely equal in value, as 1 and 1.0 are.
  const unfit = (column: Column) =>
    column.generated
      ? key.some((name) => sameName(name, column.name))
      : column.dataType === 'json' || hasEmptyMember(column);
  return columns.some(unfit) ? null : { verb: 'INSERT', ending: (place) => onDuplicate(track, place) };
}

/** Gives a row's old self every new value. On meeting any other row, an overflow makes it fail in every `sql_mode`. */
function onDuplicate({ flow, keyNames }: Track, place: Place): string {
  const key = keyNames.targets.map((name) => quoteId(name));
  const old = (column: string) => `${quoteTable(place)}.${column}`;
  const same = key.map((column) => `${old(column)} <=> VALUES(${column})`).join(' AND ');
  const guard = `${key[0]} = IF(~0 + (NOT (${same})), ${old(key[0]!)}, ${old(key[0]!)})`;
  const columns = flow.targetTable.columns.filter(
    ({ name, generated, autoIncrement }) =>
      !generated && (!autoIncrement || flow.columns.some(({ target }) => target.name === name)),
  );
  const values = columns.map(({ name }) => `${quoteId(name)} = VALUES(${quoteId(name)})`);
  return ` ON DUPLICATE KEY UPDATE ${[guard, ...values].join()}`;
}

/** `sync` for a set of keys, deleting only where the source turns out to lack some of them. */
export async function overwrite(
  track: Track,
  lane: Lane,
  selection: Required<Selection>,
  wording: Wording,
): Promise<void> {
  const { rows } = await fill(track, lane, selection, wording);
  if (rows === selection.keys.size) return;
  // The rows are looked for in a later state than was written. One that has come since is in the next window.
  const present = new Set(await selectKeys(track, lane, 'sources', track.slices('sources', selection), track.key));
  const absent = { ...selection, keys: new Map([...selection.keys].filter(([key]) => !present.has(key))) };
  if (absent.keys.size === 0) return;
  await clear(track, lane, absent);
  // A key that is gone as it was spelled may still equal a row's, as 'e' does 'E'.
  if (track.key.some((column) => column.collation !== null)) await fill(track, lane, absent, wording);
}
