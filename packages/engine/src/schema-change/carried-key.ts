import { type Column, columnTypeSql, type Index, isInteger, quoteId, rowKey } from '@railswitch/mysql';
import { columnOf } from './columns.ts';
import { columnSql } from './shape.ts';
import type { Copy } from './steps.ts';

/** Whether two values are equal, and in the same order, after the conversion exactly when they were before it. */
export function keepsOrder(from: Column, to: Column): boolean {
  if (isInteger(from) && isInteger(to)) return true;
  if (from.collation !== to.collation || from.dataType !== to.dataType) return false;
  if (from.dataType === 'enum') return to.columnType.startsWith(from.columnType.slice(0, -1));
  if (/^(var)?char$|^varbinary$/.test(from.dataType)) return (to.octets ?? 0) >= (from.octets ?? 0);
  return from.columnType === to.columnType;
}

/** The target columns that hold the source's row key as it was, with an index to find them by; null if there are none. */
export function carriedKey(step: Copy): string[] | null {
  const key = rowKey(step.from.table);
  if (!key) return [];
  const names = key.columns.flatMap((source) => {
    const name = step.carried.find(([from]) => from === source.name)?.[1];
    if (name === undefined) return [];
    const target = columnOf(step.to, name);
    const recomputed = target.generated && columnSql(step.to, name) !== columnSql(step.from, source.name);
    const renumbered = step.numbering?.column === name || (target.autoIncrement && !source.autoIncrement);
    return keepsOrder(source, target) && !recomputed && !renumbered ? name : [];
  });
  const finds = ({ type, visible, unique, parts }: Index) =>
    type === 'btree' &&
    visible &&
    (unique || parts.length >= names.length) &&
    parts
      .slice(0, names.length)
      .every(({ column, prefix }, at) => column === names[at] && prefix === key.index.parts[at]?.prefix);
  return names.length === key.columns.length && step.to.table.indexes.some(finds) ? names : null;
}

/** A column's definition with nothing but its type. */
export const plainColumnSql = (column: Column): string => `${quoteId(column.name)} ${columnTypeSql(column)}`;

/** The source's row key as an index over the columns with these names. */
export function keyPartsSql(step: Copy, names: string[]): string {
  const parts = rowKey(step.from.table)?.index.parts ?? [];
  return parts
    .map(
      ({ prefix, descending }, at) =>
        `${quoteId(names[at]!)}${prefix ? `(${prefix})` : ''}${descending ? ' DESC' : ''}`,
    )
    .join(', ');
}

export interface HiddenKey {
  index: string;
  copies: { source: Column; target: Column }[];
  /** The ALTER clauses that add it. */
  add: string;
}

/** Where the target does not hold the source's row key, it gets invisible copies of it until the swap is over. */
export function hiddenKey(id: string, step: Copy): HiddenKey | null {
  if (carriedKey(step)) return null;
  const copies = (rowKey(step.from.table)?.columns ?? []).map((source, at) => ({
    source,
    target: {
      ...source,
      name: `_rs_${id}_key${at}`,
      position: step.to.table.columns.length + at,
      nullable: true,
      hasDefault: false,
      generated: null,
      autoIncrement: false,
      invisible: true,
    },
  }));
  const index = `_rs_${id}_key`;
  const parts = keyPartsSql(
    step,
    copies.map(({ target }) => target.name),
  );
  const columns = copies.map(({ target }) => `ADD COLUMN ${plainColumnSql(target)} NULL INVISIBLE`);
  return { index, copies, add: [...columns, `ADD KEY ${quoteId(index)} (${parts})`].join(', ') };
}

/** The columns by which a source row is found in the table that it is copied to. */
export const targetKey = (id: string, step: Copy): string[] =>
  carriedKey(step) ?? hiddenKey(id, step)!.copies.map(({ target }) => target.name);

export const fullTextIndexes = ({ to }: Copy): Index[] => to.table.indexes.filter(({ type }) => type === 'fulltext');

/**
 * MySQL cannot drop a column of a table with a FULLTEXT index and let writes go on. So a relay without such indexes
 * bears the hidden key, and the shadow follows the relay by the new row key.
 */
export const needsRelay = (step: Copy): boolean =>
  fullTextIndexes(step).length > 0 && rowKey(step.to.table) !== null && carriedKey(step) === null;
