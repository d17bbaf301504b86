import type { Column, Index, Table } from './table.ts';

/** The primary key, else the first unique key of whole, stored, non-null columns: the one InnoDB clusters on. */
export function rowKey(table: Table): { index: Index; columns: Column[] } | null {
  for (const index of table.indexes.filter(({ unique }) => unique)) {
    const columns = index.parts.flatMap((part) => table.columns.filter(({ name }) => name === part.column));
    const whole = columns.length === index.parts.length && index.parts.every(({ prefix }) => prefix === null);
    const clusters = whole && columns.every(({ nullable, generated }) => !nullable && generated !== 'virtual');
    if (index.name === 'PRIMARY' || clusters) return { index, columns };
  }
  return null;
}
