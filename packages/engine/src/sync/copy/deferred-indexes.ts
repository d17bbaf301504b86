import {
  type ForeignKey,
  type Session,
  keepFloatDefaults,
  parseCreateTable,
  quoteId,
  quoteTable,
  readForeignKeys,
  readTables,
  showCreateTable,
  sameName,
} from '@railswitch/mysql';
import { settle, shareOut } from '../../async/index.ts';
import { hasReplicas } from '../../preflight/index.ts';
import type { Cascades } from '../cascade/cascades.ts';
import type { Checkpoint } from '../checkpoint.ts';
import type { Place } from '../flow.ts';
import type { Host } from '../host.ts';
import { own } from '../own.ts';
import { isOurs } from '../../registry/index.ts';
import { type Track } from '../track.ts';

type Deferred = Checkpoint['deferred'];

/** Below this many rows a shard, two more statements cost more than they save. */
const WORTH_ROWS = 20_000;

/** Each scanning thread adds sorted runs to merge, and memory beyond 8 MB each costs more than it saves. */
function sortSettings({ parallel, threads }: Host['options']): string {
  const workers = parallel ? threads : 1;
  return `innodb_ddl_threads = ${workers}, innodb_parallel_read_threads = ${Math.ceil(workers / 2)}, innodb_ddl_buffer_size = ${workers * 8 * 2 ** 20}`;
}

/**
 * The non-unique indexes that can wait. They are the last ones only, so that adding them keeps the table's order of
 * indexes, and never one that syncing, a foreign key or the table itself relies on.
 */
async function deferrable(session: Session, track: Track, foreignKeys: ForeignKey[]): Promise<Deferred[string]> {
  const place = track.flow.targets[0]!;
  const { items } = parseCreateTable(await showCreateTable(session, place));
  if (items.some(({ kind }) => kind === 'foreign' || kind === 'fulltext' || kind === 'spatial')) return [];
  const [table] = await readTables(session, place.database, [place.table]);
  const counter = table!.columns.find((column) => column.autoIncrement)?.name;
  const needed = [...track.keyNames.targets.slice(0, 1), ...(counter ? [counter] : [])];
  const referenced = foreignKeys.filter(
    ({ parent }) => sameName(parent.database, place.database) && sameName(parent.table, place.table),
  );
  const leads = (index: (typeof table & object)['indexes'][number], name: string) =>
    sameName(index.parts[0]!.column ?? '', name);
  const unique = table!.indexes.filter((index) => index.unique);
  const keyed = unique.some((index) =>
    track.parts.targets.every(({ name }, at) => sameName(index.parts[at]?.column ?? '', name)),
  );
  const keys = items.filter(({ kind, name }) => kind === 'key' && !isOurs(name));
  const lastKept = keys.findLastIndex(({ name }) => {
    const index = table!.indexes.find((each) => each.name === name)!;
    const reliedOn = needed.some(
      (column) => leads(index, column) && !(keyed && unique.some((other) => leads(other, column))),
    );
    const isReferenced = referenced.some(({ parentColumns }) => leads(index, parentColumns[0]!));
    return reliedOn || isReferenced || index.parts.some((part) => part.column === null);
  });
  return keys.slice(lastKept + 1).map(({ name, sql }) => ({ name, sql }));
}

/** Chooses the indexes to build after the copy. By default none where a replica would stall behind that statement. */
export async function chooseDeferred(host: Host, tracks: Track[], cascades: Cascades): Promise<Deferred> {
  const { deferIndexes } = host.options;
  const deferred: Deferred = {};
  const replicated = new Map<string, Promise<boolean>>();
  const foreignKeys = new Map<string, ForeignKey[]>();
  for (const track of deferIndexes === 'never' ? [] : tracks) {
    const { targets } = track.flow;
    if (cascades.involves(track)) continue;
    if (deferIndexes === 'auto') {
      if (track.rowsEstimated / targets.length < WORTH_ROWS) continue;
      for (const { server } of targets)
        if (!replicated.has(server)) replicated.set(server, host.sessions.use(server, hasReplicas));
      if ((await settle(targets.map(({ server }) => replicated.get(server)!))).includes(true)) continue;
    }
    const { server } = targets[0]!;
    if (!foreignKeys.has(server))
      foreignKeys.set(server, await host.sessions.use(server, (session) => readForeignKeys(session)));
    const indexes = await host.sessions.use(server, (session) => deferrable(session, track, foreignKeys.get(server)!));
    if (indexes.length > 0) deferred[track.flow.id] = indexes;
  }
  return deferred;
}

/** Drops or builds the deferred indexes, as far as that is not done already. */
export async function setDeferred(host: Host, tracks: Track[], deferred: Deferred, present: boolean): Promise<void> {
  const work = tracks.flatMap(({ flow }) =>
    deferred[flow.id] ? flow.targets.map((place) => ({ place, indexes: deferred[flow.id]! })) : [],
  );
  const alter = async (session: Session, place: Place, indexes: Deferred[string]) => {
    const [table] = await readTables(session, place.database, [place.table]);
    const clauses = indexes
      .filter(({ name }) => table?.indexes.some((index) => index.name === name) !== present)
      .map(({ name, sql }) => (present ? `ADD ${sql}` : `DROP INDEX ${quoteId(name)}`));
    if (clauses.length === 0) return;
    if (table) clauses.push(...(await keepFloatDefaults(session, table)));
    await session.run(own(host.id, `ALTER TABLE ${quoteTable(place)} ${clauses.join(', ')}`));
  };
  const workers = host.options.parallel ? [0, 1] : [0];
  await settle(
    [...new Set(work.map(({ place }) => place.server))].map((server) =>
      shareOut(
        workers,
        work.filter(({ place }) => place.server === server),
        async (_, { place, indexes }) => {
          const session = await host.sessions.open(server);
          try {
            if (session.version >= 80027) await session.run(`SET ${sortSettings(host.options)}`);
            await alter(session, place, indexes);
          } finally {
            session.destroy();
          }
        },
      ),
    ),
  );
}
