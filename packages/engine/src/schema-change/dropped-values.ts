// How a revert finds the values of the columns that the change dropped.
import {
  type Column,
  encodingOf,
  ifError,
  quoteId,
  quoteTable,
  rowKey,
  type Session,
  type TableName,
} from '@railswitch/mysql';
import { anySurrogatesSql, type ColumnCopy, own } from '../sync/index.ts';
import { carriedKey, keyPartsSql, plainColumnSql } from './carried-key.ts';
import { columnOf, conversion, defaultSql, newColumns } from './columns.ts';
import { type ChangeJob, placeOf } from './facts.ts';
import { onEachSite } from './shadows.ts';
import { idList } from './shape.ts';
import { type Copy, isCopy, type Swap, swapsOf } from './steps.ts';

/** A unique key of the old table that the new one still has the values of, as pairs of new and old column. */
export function sharedKey({ from, to, carried }: Copy): [Column, Column][] | null {
  for (const { unique, parts } of to.table.indexes) {
    const pairs = parts.flatMap(({ column }) =>
      carried.filter(([, old]) => old === column && !columnOf(to, old).nullable),
    );
    if (unique && pairs.length === parts.length)
      return pairs.map(([now, old]) => [columnOf(from, now), columnOf(to, old)]);
  }
  return null;
}

/** The aliases under which a fresh copy reads the retired table for each dropped column: to seek, and to scan. */
function lookupAliases(job: ChangeJob, swap: Swap & Copy): [string, string][] {
  const table = job.facts.tables.findIndex(({ name }) => name === swap.name);
  return newColumns(swap).map(({ position }) => [`_rs_old${table}_${position}`, `_rs_scan${table}_${position}`]);
}

export const retiredAliases = (job: ChangeJob, swap: Swap & Copy): string[] =>
  job.facts.direction === 'afresh' ? lookupAliases(job, swap).flat() : [];

/** A fresh copy looks the dropped columns up in the retired table. An index would miss a key with surrogates. */
export function withRetiredValues(job: ChangeJob, swap: Swap & Copy, copies: ColumnCopy[]): ColumnCopy[] {
  const { settings } = job.facts;
  const retired = quoteTable(placeOf(job, swap.site, swap.name, 'old'));
  const key = sharedKey(swap) ?? [];
  const unseekable = key.filter(([now, then]) => encodingOf(now) && now.charset === then.charset).map(([now]) => now);
  const lookup = (target: Column, alias: string, scanned: Column[]) => {
    const old = ({ name }: Column) => `${alias}.${quoteId(name)}`;
    const match = key.map(([now, then]) => {
      const value = conversion(now, then, settings);
      if (scanned.includes(now)) return `STRCMP(${old(then)}, ${value} COLLATE ${then.collation}) = 0`;
      return `${old(then)} = ${then.collation ? `CONVERT(${value} USING ${then.charset}) COLLATE ${then.collation}` : value}`;
    });
    const number = target.dataType === 'bit' ? ' + 0' : '';
    const value = `IF(${old(key[0]![1])} IS NULL, ${defaultSql(swap.to, target.name, settings)}${number}, ${old(target)}${number})`;
    return `(SELECT ${value} FROM (SELECT 1) _rs_one LEFT JOIN ${retired} ${alias} ON ${match.join(' AND ')})`;
  };
  const aliases = lookupAliases(job, swap);
  const lookups = newColumns(swap).map((target, at) => {
    const [seek, scan] = [lookup(target, aliases[at]![0], []), lookup(target, aliases[at]![1], unseekable)];
    const expression = unseekable.length > 0 ? `IF(${anySurrogatesSql(unseekable)}, ${scan}, ${seek})` : seek;
    return { source: null, target, expression };
  });
  return [...copies.filter(({ source }) => source), ...lookups];
}

/** The table in which the stream keeps dropped columns' values while it rewrites their rows. */
export function stashSql(job: ChangeJob, copy: Swap & Copy): string[] {
  const [key, kept] = [carriedKey(copy) ?? [], newColumns(copy)];
  if (kept.length === 0) return [];
  const columns = [
    ...key.map((name) => `${plainColumnSql(columnOf(copy.to, name))} NOT NULL`),
    ...kept.map((column) => `${plainColumnSql(column)} NULL`),
  ];
  const stash = quoteTable(placeOf(job, copy.site, copy.name, 'kept'));
  return [
    own(job.id, `CREATE TABLE IF NOT EXISTS ${stash} (${columns.join(', ')}, PRIMARY KEY (${keyPartsSql(copy, key)}))`),
  ];
}

async function keyHasSurrogates(session: Session, table: TableName, key: Column[]): Promise<boolean> {
  return (await session.value(`SELECT 1 FROM ${quoteTable(table)} WHERE ${anySurrogatesSql(key)} LIMIT 1`)) !== null;
}

/** Asks about each table that gets columns back by way of a stash, and gives those of which it is true. */
async function stashing(job: ChangeJob, holds: (session: Session, copy: Swap & Copy) => Promise<boolean>) {
  const found: (Swap & Copy)[] = [];
  await onEachSite(job, async (session, site) => {
    for (const copy of swapsOf({ id: job.id, facts: { ...job.facts, direction: 'back' } }, [site]).filter(isCopy))
      if (newColumns(copy).length > 0 && (await holds(session, copy))) found.push(copy);
  });
  return found;
}

/** A stash can neither store nor find a key with surrogates. */
export async function defeatsStash(job: ChangeJob): Promise<boolean> {
  const found = await stashing(job, async (session, copy) => {
    const oldKey = carriedKey(copy)!.map((name) => columnOf(copy.to, name));
    return (
      (await keyHasSurrogates(session, copy.live, rowKey(copy.from.table)!.columns)) ||
      keyHasSurrogates(session, copy.arriving, oldKey)
    );
  });
  return found.length > 0;
}

/** The stashes that alone have some row's values, since an earlier revert refused the row. A fresh copy reads none. */
export async function neededStashes(job: ChangeJob): Promise<string[]> {
  const stashOf = ({ site, name }: Swap) => quoteTable(placeOf(job, site, name, 'kept'));
  const found = await stashing(job, async (session, copy) => {
    const [oldKey, newKey] = [carriedKey(copy)!, rowKey(copy.from.table)!.columns.map(({ name }) => name)];
    const isIn = (table: TableName, key: string[]) =>
      `(${idList(oldKey)}) IN (SELECT ${idList(key)} FROM ${quoteTable(table)})`;
    const sql = `SELECT 1 FROM ${stashOf(copy)} WHERE ${isIn(copy.live, newKey)} AND NOT ${isIn(copy.arriving, oldKey)} LIMIT 1`;
    return (await session.value(sql).catch(ifError(['no-such-table'], null))) !== null;
  });
  return found.map((copy) => `${stashOf(copy)} on ${copy.site.server}`);
}
