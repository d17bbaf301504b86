import { type ForeignKey, quoteId } from '@railswitch/mysql';
import { placeKey } from '../shape.ts';
import type { Swap } from '../steps.ts';

/** The foreign keys that the table's rows have not had to satisfy so far. */
export function addedKeys({ from, to, carried, live, instant }: Swap): ForeignKey[] {
  const renamed = (column: string) => carried?.find(([source]) => source === column)?.[1];
  const held = (from?.foreignKeys ?? []).map(({ columns, parent }) => JSON.stringify([columns.map(renamed), parent]));
  const added = instant
    ? []
    : (to?.foreignKeys ?? []).filter(
        ({ columns, parent }) => !carried || !held.includes(JSON.stringify([columns, parent])),
      );
  return added.map((key) => placeKey(key, live));
}

/** Selects the values of the child `c` that no row of the parent `p` has: as one text, and then `more`. */
export function orphansSql(
  { columns, parentColumns }: ForeignKey,
  child: string,
  parent: string,
  [c, p] = ['c', 'p'],
  more: string[] = [],
): string {
  const cells = columns.map((column) => `${c}.${quoteId(column)}`);
  const match = parentColumns.map((column, at) => `${p}.${quoteId(column)} = ${cells[at]}`);
  const shown = cells.map(
    (cell) =>
      `IF(CHARSET(${cell}) = 'binary' AND CHARSET(CONCAT(${cell})) = 'binary', CONCAT('0x', HEX(${cell})), CONVERT(${cell} USING utf8mb4))`,
  );
  return `SELECT DISTINCT ${[`CONCAT_WS(', ', ${shown.join(', ')})`, ...more].join(', ')} FROM ${child} WHERE ${cells.map((cell) => `${cell} IS NOT NULL`).join(' AND ')}
    AND NOT EXISTS (SELECT 1 FROM ${parent} WHERE ${match.join(' AND ')})`;
}
