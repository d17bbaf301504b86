import type { Check } from '@railswitch/contract';
import {
  Cursor,
  parseCreateTable,
  quoteId,
  quoteTable,
  quoteText,
  renderTokens,
  type Session,
  showCreateTable,
  type Table,
  tokenize,
} from '@railswitch/mysql';
import { fail } from '../../preflight/index.ts';
import { type Connected, type Layout, some } from '../facts.ts';

const SAMPLE_ROWS = 1000;

/** The expressions whose results the table keeps, in a column or in an index, by that column's or index's name. */
async function keptExpressions(session: Session, table: Table): Promise<{ name: string; sql: string }[]> {
  const indexed = new Set(table.indexes.flatMap(({ parts }) => parts.map(({ column }) => column)));
  const columns = table.columns
    .filter(({ name, generated }) => generated === 'stored' || (generated && indexed.has(name)))
    .filter(({ dataType }) => dataType !== 'timestamp')
    .map(({ name }) => name);
  if (columns.length === 0 && !indexed.has(null)) return [];
  const { items } = parseCreateTable(await showCreateTable(session, table));
  return items.flatMap(({ kind, name, sql }) => {
    const cursor = new Cursor(tokenize(sql));
    const groups = [];
    if (kind === 'column' && columns.includes(name) && cursor.seek('AS')) groups.push(cursor.group());
    if ((kind === 'key' || kind === 'unique') && cursor.seek('(')) {
      do groups.push(cursor.group());
      while (cursor.seek(','));
    }
    const plain = groups.filter((tokens) => tokens && !tokens.some(({ keyword }) => keyword === 'ARRAY'));
    return plain.map((tokens) => ({ name, sql: renderTokens(tokens!) }));
  });
}

/** Compares each expression's results for some rows in the server's time zone and in ours. */
async function zoneDependent(session: Session, table: Table, zone: string): Promise<string[]> {
  const times = table.columns.filter(({ dataType }) => dataType === 'timestamp').map(({ name }) => quoteId(name));
  const kept = times.length > 0 ? await keptExpressions(session, table) : [];
  const found = [];
  for (const { name, sql } of kept.filter((each) => times.some((time) => each.sql.includes(time)))) {
    const results = (timeZone: string) =>
      session.rows(`SELECT /*+ SET_VAR(time_zone = ${quoteText(timeZone)}) */ HEX(CONCAT(${sql}))
        FROM ${quoteTable(table)} USE INDEX () LIMIT ${SAMPLE_ROWS}`);
    // Rows may change between two reads, so a difference counts only if a third read agrees with the first.
    const [ours, theirs, again] = (await Promise.all(['+00:00', zone, '+00:00'].map(results))).map(String);
    if (ours !== theirs && ours === again) found.push(`${table.table}.${name}`);
  }
  return found;
}

/** Rows are written in UTC, so what MySQL computes from a TIMESTAMP would differ from what it computed for clients. */
export function checkTimeZone(context: Connected, layout: Layout, tables: Table[]): Promise<Check[]> {
  const { primary } = layout.source.shards[0]!;
  return context.sessions.use(primary, async (session) => {
    const zone = String(await session.value('SELECT @@global.time_zone'));
    const found = [];
    for (const table of tables) found.push(...(await zoneDependent(session, table, zone)));
    const detail = `These keep a result that depends on the time zone, and would be computed again in UTC: ${some(found)}.`;
    const remedy = 'Make each an ordinary column, or a virtual one without an index.';
    return found.length > 0 ? [fail('time-zone', detail, remedy, primary)] : [];
  });
}
