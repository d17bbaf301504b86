import { Problem } from '@railswitch/contract';
import { type Session, errno, hasEmptyMember, isError, quoteId, quoteTable, transferRows } from '@railswitch/mysql';
import { settle } from '../async/index.ts';
import type { ColumnCopy, Place } from './flow.ts';
import type { Lane } from './lane.ts';
import type { Selection } from './selection.ts';
import { type Portion, aroundSurrogates } from './surrogates.ts';
import type { Track } from './track.ts';

export interface Filled {
  rows: number;
  perRead: number[];
  perTarget: number[];
}

/** The words of the statements that write rows, before the table's name and after the values. */
export interface Wording {
  verb: 'INSERT' | 'REPLACE';
  ending: (target: Place) => string;
  mayLoad?: boolean;
}

const PLAIN: Wording = { verb: 'INSERT', ending: () => '' };
/** Across servers `fill` may then fail with `NotLoaded`. */
export const IN_BULK: Wording = { ...PLAIN, mayLoad: true };

/** MySQL's ways of refusing a value or a row, as against a statement or a connection. */
const REFUSED_ROW = new Set([
  1048, 1062, 1118, 1263, 1264, 1265, 1292, 1299, 1300, 1365, 1366, 1367, 1406, 1411, 1416, 1441, 1467, 1525, 1526,
  1569, 1586, 1690, 1713, 1748, 3020, 3037, 3140, 3141, 3142, 3144, 3146, 3150, 3151, 3155, 3156, 3157, 3158, 3548,
  3616, 3617, 3643, 3669, 3731, 3732, 3751, 3752, 3819, 3853, 3854, 3903, 3904, 3905, 3906, 3907, 3988,
]);

export const refusesRow = (error: unknown): error is Error =>
  error instanceof Problem ? error.code === 'rows-rejected' : REFUSED_ROW.has(errno(error) ?? 0);

export function valueSql({ source, target, expression }: ColumnCopy): string {
  if (expression !== undefined) return expression;
  const value = `s.${quoteId(source!.name)}`;
  const byNumber = hasEmptyMember(target) && source!.columnType === target.columnType;
  return byNumber ? `CAST(${value} AS UNSIGNED)` : value;
}

/** Runs work under the flow's own variables. */
export async function asWritten<T>({ flow }: Track, session: Session, work: () => Promise<T>): Promise<T> {
  const variables = Object.entries(flow.variables ?? {});
  if (variables.length === 0) return work();
  await session.run(`SET ${variables.map(([name, sql]) => `@_rs_${name} = @@${name}, ${name} = ${sql}`).join()}`);
  try {
    return await work();
  } finally {
    if (!session.closed) await session.run(`SET ${variables.map(([name]) => `${name} = @_rs_${name}`).join()}`);
  }
}

/** The first half of `sync`: removes a selection from the targets, in the lane's transaction. */
export async function clear(track: Track, lane: Lane, selection: Selection): Promise<void> {
  const { kept } = track.flow;
  const scripts = new Map<string, string[]>();
  for (const slice of track.slices('targets', selection)) {
    const script = scripts.get(slice.place.server) ?? [];
    scripts.set(slice.place.server, script);
    if (kept) {
      const names = [...track.keyNames.targets, ...kept.columns].map((name) => quoteId(name)).join(',');
      script.push(`REPLACE INTO ${quoteTable(kept.stash)} (${names}) SELECT ${names} ${track.from('targets', slice)}`);
    }
    script.push(`DELETE ${track.from('targets', slice)}`);
  }
  await settle([...scripts].map(([server, script]) => lane.transaction(server).script(script)));
}

/** Comes before `fill`, on one lane at a time, in the lane's transaction. */
export async function numberRows(track: Track, lane: Lane, selection: Selection): Promise<void> {
  const { numbering } = track.flow;
  if (!numbering) return;
  for (const slice of track.slices('sources', selection))
    await lane.transaction(slice.place.server).script(numbering.assign(track.fromAliased(slice)));
}

function insertsSql(track: Track, { slice, columns }: Portion, { verb, ending }: Wording): string[] {
  const { kept, targets, numbering } = track.flow;
  const from = numbering?.numbered(track.fromAliased(slice)) ?? track.fromAliased(slice);
  const insert = (cells: Map<string, string>, join = '') => {
    const names = [...cells.keys()].map((name) => quoteId(name));
    const select = `SELECT ${[...cells.values()].join(',')} ${from}`;
    return `${verb} INTO ${quoteTable(targets[0]!)} (${names.join(',')}) ${select}${join}${ending(targets[0]!)}`;
  };
  const cells = new Map(columns.map((copy) => [copy.target.name, valueSql(copy)]));
  if (!kept) return [insert(cells)];
  const stash = quoteTable(kept.stash);
  const stashed = (name: string) => `${stash}.${quoteId(name)}`;
  const on = track.key.map(({ name }, at) => `${stashed(track.keyNames.targets[at]!)} = s.${quoteId(name)}`);
  const join = `JOIN ${stash} ON ${on.join(' AND ')}`;
  return [
    insert(new Map([...cells, ...kept.columns.map((name) => [name, stashed(name)] as const)]), ` ${join}`),
    insert(cells, ` LEFT ${join} WHERE ${stashed(track.keyNames.targets[0]!)} IS NULL`),
  ];
}

/** The second half of `sync`: gives the targets the sources' rows of a selection, in the lane's transaction. */
export async function fill(track: Track, lane: Lane, selection: Selection, wording = PLAIN): Promise<Filled> {
  const { flow } = track;
  const slices = track.slices('sources', selection);
  if (track.sameServer && !lane.inSnapshot) {
    const session = lane.transaction(flow.targets[0]!.server);
    let rows = 0;
    // "Records: N …" counts the rows read, whereas an overwritten row is affected twice.
    const insert = async (sql: string) => (rows += Number(/\d+/.exec((await session.run(sql)).info)![0]));
    await asWritten(track, session, async () => {
      for (const [at, sql] of insertsSql(track, { slice: slices[0]!, columns: flow.columns }, wording).entries()) {
        await insert(sql).catch(async (error: unknown) => {
          const portions = isError(error, 'bad-text') ? await aroundSurrogates(track, session, slices[0]!) : [];
          if (portions.length === 0) throw error;
          for (const portion of portions) await insert(insertsSql(track, portion, wording)[at]!);
        });
      }
    });
    return { rows, perRead: [rows], perTarget: [rows] };
  }
  const columns = flow.columns.map((copy) => copy.source!);
  const { forceIndex } = track;
  return transferRows({
    reads: slices.map(({ place, where }) => ({
      session: lane.reader(place.server),
      table: place,
      columns,
      where,
      forceIndex,
    })),
    targets: flow.targets.map((place) => ({
      session: lane.transaction(place.server),
      table: place,
      ending: wording.ending(place),
    })),
    verb: wording.verb,
    mayLoad: wording.mayLoad,
    route: track.routers.targets ?? undefined,
  });
}
