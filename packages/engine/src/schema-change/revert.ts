import { Problem, requirePassed } from '@railswitch/contract';
import { type Column, quoteId, quoteTable, quoteText, readForeignKeys, rowKey } from '@railswitch/mysql';
import { checkTable } from '../preflight/index.ts';
import { type ColumnCopy, own, type Positions } from '../sync/index.ts';
import { carriedKey, hiddenKey, keepsOrder, keyPartsSql, plainColumnSql } from './carried-key.ts';
import { columnOf, conversion, defaultSql, newColumns } from './columns.ts';
import { type ChangeJob, type Facts, placeOf, sideDatabase, type TableChange } from './facts.ts';
import { readShapes, sameShape } from './shape.ts';
import { clear, equip, onEachSite, unequip } from './shadows.ts';
import { type Copy, isCopy, stepOf, type Swap, swapsOf } from './steps.ts';
import { checkHiddenKey } from './swap/drop-hidden-key.ts';
import { checkTimeZone } from './time-zone.ts';
import { createDatabaseLike, createTwin } from './twins.ts';

/** A unique key of the old table that the new one still has the values of, as pairs of new and old column. */
function sharedKey({ from, to, carried }: Copy): [Column, Column][] | null {
  for (const { unique, parts } of to.table.indexes) {
    const pairs = parts.flatMap(({ column }) =>
      carried.filter(([, old]) => old === column && !columnOf(to, old).nullable),
    );
    if (unique && pairs.length === parts.length)
      return pairs.map(([now, old]) => [columnOf(from, now), columnOf(to, old)]);
  }
  return null;
}

export function whyIrreversible(change: TableChange): string | null {
  const step = stepOf(change, 'back');
  const lost = isCopy(step) && !sharedKey(step) ? newColumns(step).map(({ name }) => name) : [];
  return lost.length === 0
    ? null
    : `${change.name} cannot be reverted: it keeps no unique key by which to find the old values of ${lost.join(', ')}.`;
}

export const revertRefusal = ({ tables }: Facts): string | null =>
  tables.length === 0
    ? 'It changed nothing.'
    : tables.flatMap((table) => whyIrreversible(table) ?? []).join(' ') || null;

/** The aliases under which a fresh copy reads the retired table, one for each dropped column. */
export function retiredAliases(job: ChangeJob, swap: Swap & Copy): string[] {
  const table = job.facts.tables.findIndex(({ name }) => name === swap.name);
  return job.facts.direction === 'afresh' ? newColumns(swap).map(({ position }) => `_rs_old${table}_${position}`) : [];
}

export function revertCopies(job: ChangeJob, swap: Swap & Copy, copies: ColumnCopy[]): ColumnCopy[] {
  if (job.facts.direction === 'afresh') return withRetiredValues(job, swap, copies);
  // Rows not written since still have the digits and spaces that the change cut, and the zeros that it numbered, so
  // such columns cannot be compared.
  const numbered = job.facts.tables.find(({ name }) => name === swap.name)?.numbering?.column;
  return copies.map((copy) => {
    const { source, target } = copy;
    if (!source) return copy;
    const exact =
      keepsOrder(target, source) ||
      (keepsText(target) && keepsText(source) && (source.octets ?? 0) >= (target.octets ?? 0));
    return exact && source.name !== numbered
      ? copy
      : { source: null, target, expression: conversion(source, target, job.facts.settings) };
  });
}

const keepsText = ({ dataType }: Column) => /^varchar$|text$/.test(dataType);

/** A fresh copy looks the dropped columns up in the retired table. */
function withRetiredValues(job: ChangeJob, swap: Swap & Copy, copies: ColumnCopy[]): ColumnCopy[] {
  const { settings } = job.facts;
  const retired = quoteTable(placeOf(job, swap.site, swap.name, 'old'));
  const aliases = retiredAliases(job, swap);
  const key = sharedKey(swap) ?? [];
  const lookups = newColumns(swap).map((target, at) => {
    const old = ({ name }: Column) => `${aliases[at]}.${quoteId(name)}`;
    const match = key.map(([now, then]) => {
      const value = conversion(now, then, settings);
      return `${old(then)} = ${then.collation ? `CONVERT(${value} USING ${then.charset}) COLLATE ${then.collation}` : value}`;
    });
    const number = target.dataType === 'bit' ? ' + 0' : '';
    const value = `IF(${old(key[0]![1])} IS NULL, ${defaultSql(swap.to, target.name, settings)}${number}, ${old(target)}${number})`;
    return {
      source: null,
      target,
      expression: `(SELECT ${value} FROM (SELECT 1) _rs_one LEFT JOIN ${retired} ${aliases[at]} ON ${match.join(' AND ')})`,
    };
  });
  return [...copies.filter(({ source }) => source), ...lookups];
}

/** Whether the retired tables need only the rows that the binlog names. */
function canFollowBack(job: ChangeJob): boolean {
  const { tables, sites, positions } = job.facts;
  const resumable = (change: TableChange) => {
    const [forward, back] = [stepOf(change, 'forward'), stepOf(change, 'back')];
    if (!isCopy(back)) return true;
    const keyed = rowKey(back.from.table) !== null || newColumns(back).length === 0;
    // A hidden key was still in the rows that were logged just after the swap.
    return isCopy(forward) && !hiddenKey(job.id, forward) && carriedKey(back) !== null && keyed;
  };
  return tables.every(resumable) && sites.every(({ server }) => positions[server] !== undefined);
}

export async function beginRevert(job: ChangeJob): Promise<Positions | null> {
  const { id, facts } = job;
  let direction: Facts['direction'] = canFollowBack(job) ? 'back' : 'afresh';
  await onEachSite(job, async (session, site) => {
    const names = facts.tables.map(({ name }) => name);
    const shapes = await readShapes(session, site.database, names, await readForeignKeys(session));
    for (const change of facts.tables) {
      const { name, after, carried } = change;
      const shape = shapes.get(name);
      if (!sameShape(shape, after)) {
        throw new Problem(
          'not-allowed',
          `${site.database}.${name} on ${site.server} has been changed since the cut-over. Undo that change first.`,
        );
      }
      if (!shape || !carried) continue;
      requirePassed([
        ...checkTable(shape.table),
        ...checkHiddenKey(job, stepOf(change, 'back'), shape.table, session.version),
        ...checkTimeZone(stepOf(change, 'back'), facts.settings),
      ]);
    }
    const purged = await session.value(
      `SELECT NOT GTID_SUBSET(@@global.gtid_purged, ${quoteText(facts.positions[site.server] ?? '')})`,
    );
    if (purged === '1') direction = 'afresh';
  });
  await job.save({ facts: { ...facts, direction } });
  await job.point('cut-over:revert-turned');

  await unequip(job);
  await onEachSite(job, async (session, site) => {
    const copies = swapsOf(job, [site]).filter(isCopy);
    if (direction === 'back') return session.script(copies.flatMap((copy) => stashSql(job, copy)));
    await clear(job, session, site, ['back']);
    if (facts.apart) await createDatabaseLike(session, sideDatabase(id, facts, site, 'back'), site.database);
    for (const copy of copies) {
      await createTwin(session, id, placeOf(job, site, copy.name, 'old'), copy.arriving);
      await equip(job, session, copy);
    }
  });
  await job.point('cut-over:revert-prepared');
  return direction === 'back' ? facts.positions : null;
}

/** The table in which the stream keeps dropped columns' values while it rewrites their rows. */
function stashSql(job: ChangeJob, copy: Swap & Copy): string[] {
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

/** The stash stays: it may hold the only copy of a value whose row is half rewritten. */
export async function cancelRevert(job: ChangeJob): Promise<void> {
  await unequip(job);
  await onEachSite(job, (session, site) => clear(job, session, site, ['back']));
  await job.save({ facts: { ...job.facts, direction: 'forward' } });
}
