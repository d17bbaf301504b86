import {
  type Column,
  type Session,
  encodingOf,
  hasSurrogatesSql,
  hexHasSurrogates,
  keyFromRow,
  keyInSql,
  keySelectSql,
  quoteId,
  surrogatesSql,
} from '@railswitch/mysql';
import type { ColumnCopy } from './flow.ts';
import type { Slice, Track } from './track.ts';

/** For a row of `keySelectSql`. */
export const holdsSurrogates = (columns: Column[], row: (string | null)[]): boolean =>
  columns.some((column, at) => hexHasSurrogates(row[at] ?? '', column));

export function anySurrogatesSql(columns: Column[]): string {
  const tests = columns.filter(encodingOf).map((column) => hasSurrogatesSql(quoteId(column.name), column));
  return tests.length > 0 ? `(${tests.join(' OR ')})` : 'FALSE';
}

/** A part of a slice, and how its rows' columns are copied. */
export interface Portion {
  slice: Slice;
  columns: ColumnCopy[];
}

/**
 * MySQL's ALTER keeps the surrogates in a CHAR or VARCHAR, whereas INSERT … SELECT refuses them. This parts a slice
 * into the rows without any, and single rows that have those values spelled out. Empty if no row has any.
 */
export async function aroundSurrogates(track: Track, session: Session, slice: Slice): Promise<Portion[]> {
  const { columns } = track.flow;
  const kept = columns.filter(
    ({ source, target, expression }) =>
      !expression && source?.dataType.endsWith('char') && encodingOf(source) && source.charset === target.charset,
  );
  if (kept.length === 0) return [];
  const sources = kept.map(({ source }) => source!);
  const narrowed = (where: string) => ({ ...slice, where: `${slice.where} AND ${where}` });
  const any = anySurrogatesSql(sources);
  const names = track.key.map(({ name }) => quoteId(name));
  const rows = await session.rows(
    `SELECT DISTINCT ${keySelectSql([...sources, ...track.key])} ${track.from('sources', narrowed(any))}`,
  );
  const singles = rows.map((row) => {
    const spelled = new Map<ColumnCopy, string>();
    // In a table without a key, the values tell the rows apart.
    const terms = names.length > 0 ? [keyInSql(names, [keyFromRow(track.key, row.slice(sources.length))])] : [];
    for (const [at, source] of sources.entries()) {
      const hex = row[at];
      terms.push(`HEX(${quoteId(source.name)}) <=> ${hex === null ? 'NULL' : `'${hex}'`}`);
      if (hex && hexHasSurrogates(hex, source))
        spelled.set(kept[at]!, surrogatesSql(Buffer.from(hex, 'hex'), encodingOf(source)!));
    }
    return {
      slice: narrowed(terms.join(' AND ')),
      columns: columns.map((copy) => (spelled.has(copy) ? { ...copy, expression: spelled.get(copy)! } : copy)),
    };
  });
  return singles.length > 0 ? [{ slice: narrowed(`NOT ${any}`), columns }, ...singles] : [];
}
