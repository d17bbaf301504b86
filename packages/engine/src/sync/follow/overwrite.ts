import { type Table, readTables, sameName } from '@railswitch/mysql';
import type { Host } from '../host.ts';
import type { Lane } from '../lane.ts';
import { selectKeys } from '../lookup.ts';
import type { Selection } from '../selection.ts';
import { clear, fill } from '../sync.ts';
import { type Track } from '../track.ts';

/** A smaller table cannot have a backlog that would repay a look at the catalog. */
const WORTH_ROWS = 5000;

function keyIsOnlyUnique(track: Track, target: Table | undefined): boolean {
  const [only, another] = target?.indexes.filter((index) => index.unique) ?? [];
  const key = track.index!.parts;
  return (
    !another &&
    only?.parts.length === key.length &&
    only.parts.every(
      ({ column, prefix }, at) => sameName(column ?? '', track.keyNames.targets[at]!) && prefix === key[at]!.prefix,
    )
  );
}

/** Marks the tables on which REPLACE can meet no row but the one that it stands for: the key is their only unique index. */
export async function allowOverwrites(host: Host, tracks: Track[]): Promise<void> {
  const byDatabase = new Map<string, Track[]>();
  for (const track of tracks) {
    const { sources, targets, kept } = track.flow;
    if (!track.index || kept || sources.length + targets.length > 2 || track.rowsEstimated < WORTH_ROWS) continue;
    const id = `${targets[0]!.server}\0${targets[0]!.database}`;
    if (!byDatabase.get(id)?.push(track)) byDatabase.set(id, [track]);
  }
  for (const group of byDatabase.values()) {
    const { server, database } = group[0]!.flow.targets[0]!;
    const names = group.map(({ flow }) => flow.targets[0]!.table);
    const tables = await host.sessions.use(server, (session) => readTables(session, database, names));
    const byName = new Map(tables.map((table) => [table.table, table]));
    for (const [at, track] of group.entries()) track.overwrites = keyIsOnlyUnique(track, byName.get(names[at]!));
  }
}

/** `sync` for a set of keys, deleting only where the source turns out to lack some of them. */
export async function overwrite(track: Track, lane: Lane, selection: Required<Selection>): Promise<void> {
  const { rows } = await fill(track, lane, selection, true);
  if (rows === selection.keys.size) return;
  // The rows are looked for in a later state than was written. One that has come since is in the next window.
  const present = new Set(await selectKeys(track, lane, 'sources', track.slices('sources', selection), track.key));
  const absent = { ...selection, keys: new Map([...selection.keys].filter(([key]) => !present.has(key))) };
  if (absent.keys.size === 0) return;
  await clear(track, lane, absent);
  // A key that is gone as it was spelled may still equal a row's, as 'e' does 'E'.
  if (track.key.some((column) => column.collation !== null)) await fill(track, lane, absent, true);
}
