import type { Check } from '@railswitch/contract';
import { parseCreateTable, quoteTable, quoteText, type Session, showCreateTable, type Table } from '@railswitch/mysql';
import { fail, resultKeepers, zonedResults } from '../../preflight/index.ts';
import { type Connected, type Layout, some } from '../facts.ts';
import { onShards } from '../spread-work.ts';

const SAMPLE_ROWS = 1000;

/** Compares each expression's results for some rows in the server's time zone and in ours. */
async function zoneDependent(session: Session, table: Table, zone: string): Promise<string[]> {
  const { columns, indexes } = resultKeepers(table);
  if (columns.length + indexes.length === 0) return [];
  const kept = zonedResults(table, parseCreateTable(await showCreateTable(session, table)).items);
  const found = [];
  for (const { name, sql, isTimestamp } of kept) {
    const value = isTimestamp ? `UNIX_TIMESTAMP(${sql})` : sql;
    const results = (timeZone: string) =>
      session.rows(`SELECT /*+ SET_VAR(time_zone = ${quoteText(timeZone)}) */ HEX(CONCAT(${value}))
        FROM ${quoteTable(table)} USE INDEX () LIMIT ${SAMPLE_ROWS}`);
    // Rows may change between two reads, so a difference counts only if a third read agrees with the first.
    const [ours, theirs, again] = (await Promise.all(['+00:00', zone, '+00:00'].map(results))).map(String);
    if (ours !== theirs && ours === again) found.push(`${table.table}.${name}`);
  }
  return found;
}

/** Rows are written in UTC, so what MySQL computes from a TIMESTAMP would differ from what it computed for clients. */
export async function checkTimeZone(context: Connected, layout: Layout, tables: Table[]): Promise<Check[]> {
  const checks = await onShards(context, layout.source.shards, async (session, { primary, database }) => {
    const zone = String(await session.value('SELECT @@global.time_zone'));
    const found = [];
    for (const table of tables) found.push(...(await zoneDependent(session, { ...table, database }, zone)));
    const detail = `These keep a result that depends on the time zone, and would be computed again in UTC: ${some(found)}.`;
    const remedy = 'Make each an ordinary column, or a virtual one without an index.';
    return found.length > 0 ? [fail('time-zone', detail, remedy, primary)] : [];
  });
  return checks.flat().slice(0, 3);
}
