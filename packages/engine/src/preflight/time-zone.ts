import {
  type Column,
  Cursor,
  type Index,
  quoteId,
  renderTokens,
  type Table,
  type TableItem,
  tokenize,
} from '@railswitch/mysql';

/** Whether SQL over a table's rows, as MySQL prints it, could give other results in another time zone. */
export const heedsZone = ({ columns }: Table, sql: string): boolean =>
  /\b(from_unixtime|unix_timestamp|curdate|curtime|sysdate)\(/.test(sql) ||
  columns.some(({ name, dataType }) => dataType === 'timestamp' && sql.includes(quoteId(name)));

/** The columns and indexes in which a table keeps an expression's results. */
export function resultKeepers(table: Table): { columns: Column[]; indexes: Index[] } {
  const indexed = new Set(table.indexes.flatMap(({ parts }) => parts.map(({ column }) => column)));
  return {
    columns: table.columns.filter(({ name, generated }) => generated === 'stored' || (generated && indexed.has(name))),
    indexes: table.indexes.filter(({ parts }) => parts.some(({ column }) => column === null)),
  };
}

/** The expressions that heed the zone, and whose results the table keeps in a column or an index, by that one's name. */
export function zonedResults(table: Table, items: TableItem[]): { name: string; sql: string; isTimestamp: boolean }[] {
  const { columns, indexes } = resultKeepers(table);
  return items.flatMap(({ kind, name, sql }) => {
    const column = kind === 'column' ? columns.find((each) => each.name === name) : undefined;
    const cursor = new Cursor(tokenize(sql));
    const groups = column && cursor.seek('AS') ? [cursor.group()] : [];
    if ((kind === 'key' || kind === 'unique') && indexes.some((each) => each.name === name) && cursor.seek('(')) {
      do groups.push(cursor.group());
      while (cursor.seek(','));
    }
    return groups
      .filter((tokens) => tokens && !tokens.some(({ keyword }) => keyword === 'ARRAY'))
      .map((tokens) => ({ name, sql: renderTokens(tokens!), isTimestamp: column?.dataType === 'timestamp' }))
      .filter((each) => each.isTimestamp || heedsZone(table, each.sql));
  });
}
