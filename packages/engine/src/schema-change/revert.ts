import { Problem, requirePassed } from '@railswitch/contract';
import { type Column, quoteText, readForeignKeys, rowKey } from '@railswitch/mysql';
import { checkTable } from '../preflight/index.ts';
import type { ColumnCopy, Positions } from '../sync/index.ts';
import { carriedKey, hiddenKey, keepsOrder } from './carried-key.ts';
import { conversion, newColumns } from './columns.ts';
import { defeatsStash, neededStashes, sharedKey, stashSql, withRetiredValues } from './dropped-values.ts';
import { type ChangeJob, type Facts, placeOf, sideDatabase, type TableChange } from './facts.ts';
import { readShapes, sameShape } from './shape.ts';
import { clear, equip, onEachSite, unequip } from './shadows.ts';
import { type Copy, isCopy, stepOf, type Swap, swapsOf } from './steps.ts';
import { checkHiddenKey } from './swap/drop-hidden-key.ts';
import { checkTimeZone } from './time-zone.ts';
import { createDatabaseLike, createTwin } from './twins.ts';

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

async function wayBack(job: ChangeJob, binlogGone: boolean): Promise<Facts['direction']> {
  if (!canFollowBack(job)) return 'afresh';
  if (!binlogGone && !(await defeatsStash(job))) return 'back';
  const stashes = await neededStashes(job);
  if (stashes.length === 0) return 'afresh';
  // The row with surrogates is then refused by name, and no value is lost.
  if (!binlogGone) return 'back';
  throw new Problem(
    'not-allowed',
    `An earlier revert left some rows' dropped values in ${stashes.join(', ')}, and the binlog that would put them back is gone. Save those values, empty that table, and revert again: the rows then get the columns' defaults.`,
  );
}

export async function beginRevert(job: ChangeJob): Promise<Positions | null> {
  const { id, facts } = job;
  let binlogGone = false;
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
    if (purged === '1') binlogGone = true;
  });
  const direction = await wayBack(job, binlogGone);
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

/** The stash stays: it may hold the only copy of a value whose row is half rewritten. */
export async function cancelRevert(job: ChangeJob): Promise<void> {
  await unequip(job);
  await onEachSite(job, (session, site) => clear(job, session, site, ['back']));
  await job.save({ facts: { ...job.facts, direction: 'forward' } });
}
