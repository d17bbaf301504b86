import { type Column, columnTypeSql, type Index, isInteger, quoteId, rowKey } from '@railswitch/mysql';
import { columnOf } from './columns.ts';
import { columnSql, pinIndexSql } from './shape.ts';
import type { Copy } from './steps.ts';

/** Whether two values are equal, and in the same order, after the conversion exactly when they were before it. */
export function keepsOrder(from: Column, to: Column): boolean {
  if (isInteger(from) && isInteger(to)) return true;
  if (from.collation !== to.collation || from.dataType !== to.dataType) return false;
  if (from.dataType === 'enum') return to.columnType.startsWith(from.columnType.slice(0, -1));
  if (/^(var)?char$|^varbinary$/.test(from.dataType)) return (to.octets ?? 0) >= (from.octets ?? 0);
  return from.columnType === to.columnType;
}

/** The target columns that hold the source's row key as it was; null if there are none. */
function keyHolders(step: Copy): string[] | null {
  const columns = rowKey(step.from.table)?.columns ?? [];
  const names = columns.flatMap((source) => {
    const name = step.carried.find(([from]) => from === source.name)?.[1];
    if (name === undefined) return [];
    const target = columnOf(step.to, name);
    const recomputed = target.generated && columnSql(step.to, name) !== columnSql(step.from, source.name);
    const renumbered = step.numbering?.column === name || (target.autoIncrement && !source.autoIncrement);
    return keepsOrder(source, target) && !recomputed && !renumbered ? name : [];
  });
  return names.length === columns.length ? names : null;
}

/** Those columns, if the target also has an index to find them by. */
export function carriedKey(step: Copy): string[] | null {
  const [key, names] = [rowKey(step.from.table), keyHolders(step)];
  if (!key || !names) return names;
  const finds = ({ type, visible, unique, parts }: Index) =>
    type === 'btree' &&
    visible &&
    (unique || parts.length >= names.length) &&
    parts
      .slice(0, names.length)
      .every(({ column, prefix }, at) => column === names[at] && prefix === key.index.parts[at]?.prefix);
  return step.to.table.indexes.some(finds) ? names : null;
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
  /** The index's columns. */
  columns: string[];
  copies: { source: Column; target: Column }[];
  /** The ALTER clauses that add it. */
  add: string;
}

/** Names the hidden key's index, and begins the names of its columns. */
export const hiddenName = (id: string): string => `_rs_${id}_key`;

/**
 * Where the target does not hold the source's row key, it gets invisible copies of it until the swap is over. One that
 * could not drop those online gets only an index, if that will do.
 */
export function hiddenKey(id: string, step: Copy): HiddenKey | null {
  if (carriedKey(step)) return null;
  const holders = fullTextIndexes(step).length > 0 && !needsRelay(step) ? keyHolders(step) : null;
  const copies = (holders ? [] : rowKey(step.from.table)!.columns).map((source, at) => ({
    source,
    target: {
      ...source,
      name: `${hiddenName(id)}${at}`,
      position: step.to.table.columns.length + at,
      nullable: true,
      hasDefault: false,
      generated: null,
      autoIncrement: false,
      invisible: true,
    },
  }));
  const columns = holders ?? copies.map(({ target }) => target.name);
  const clauses = [
    ...copies.map(({ target }) => `ADD COLUMN ${plainColumnSql(target)} NULL INVISIBLE`),
    ...(holders ? step.to.table.indexes.map(({ name }) => pinIndexSql(name)) : []),
    `ADD KEY ${quoteId(hiddenName(id))} (${keyPartsSql(step, columns)})`,
  ];
  return { columns, copies, add: clauses.join(', ') };
}

/** The columns by which a source row is found in the table that it is copied to. */
export const targetKey = (id: string, step: Copy): string[] => carriedKey(step) ?? hiddenKey(id, step)!.columns;

export const fullTextIndexes = ({ to }: Copy): Index[] => to.table.indexes.filter(({ type }) => type === 'fulltext');

/**
 * MySQL cannot drop a column of a table with a FULLTEXT index and let writes go on. So a relay without such indexes
 * bears the hidden key, and the shadow follows the relay by the new row key.
 */
export const needsRelay = (step: Copy): boolean =>
  fullTextIndexes(step).length > 0 && rowKey(step.to.table) !== null && carriedKey(step) === null;
