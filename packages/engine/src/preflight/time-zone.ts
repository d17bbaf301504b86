import { Cursor, quoteId, renderTokens, type Table, type TableItem, tokenize } from '@railswitch/mysql';

/** Whether SQL over a table's rows, as MySQL prints it, could give other results in another time zone. */
export const heedsZone = ({ columns }: Table, sql: string): boolean =>
  /\b(from_unixtime|unix_timestamp|curdate|curtime|sysdate)\(/.test(sql) ||
  columns.some(({ name, dataType }) => dataType === 'timestamp' && sql.includes(quoteId(name)));

/** The expressions that could, and whose results the table keeps in a column or an index, by that one's name. */
export function zonedResults(table: Table, items: TableItem[]): { name: string; sql: string; isTimestamp: boolean }[] {
  const indexed = new Set(table.indexes.flatMap(({ parts }) => parts.map(({ column }) => column)));
  const kept = table.columns.filter(
    ({ name, generated }) => generated === 'stored' || (generated && indexed.has(name)),
  );
  return items.flatMap(({ kind, name, sql }) => {
    const column = kind === 'column' ? kept.find((each) => each.name === name) : undefined;
    const cursor = new Cursor(tokenize(sql));
    const groups = column && cursor.seek('AS') ? [cursor.group()] : [];
    if ((kind === 'key' || kind === 'unique') && cursor.seek('(')) {
      do groups.push(cursor.group());
      while (cursor.seek(','));
    }
    return groups
      .filter((tokens) => tokens && !tokens.some(({ keyword }) => keyword === 'ARRAY'))
      .map((tokens) => ({ name, sql: renderTokens(tokens!), isTimestamp: column?.dataType === 'timestamp' }))
      .filter((each) => each.isTimestamp || heedsZone(table, each.sql));
  });
}
