import { type Session, splitStatements, tokenize } from '@railswitch/mysql';
import type { Reading } from './reading.ts';

/** As a subquery the user's text can only be a SELECT, and the transaction keeps the functions it calls from writing. */
export async function readCustomQuery(session: Session, server: string, text: string): Promise<Reading> {
  const [query, ...others] = splitStatements(text);
  if (!query || others.length > 0) throw new Error('it must be one SELECT');
  const names = tokenize(query, { version: session.version }).filter(({ type }) => type !== 'string');
  if (names.some(({ value }) => value.toLowerCase() === 'mysql'))
    throw new Error('it may not read the mysql database, which holds credentials');
  await session.run('START TRANSACTION READ ONLY');
  const value = await session
    .value(`SELECT /*+ MAX_EXECUTION_TIME(2000) */ * FROM (\n${query}\n) throttle LIMIT 1`)
    .finally(() => session.run('ROLLBACK'));
  if (Number.isNaN(Number(value))) throw new Error('it must give a number');
  return { share: Number(value) > 0 ? 0 : 1, reason: `the throttle query on ${server} gives ${Number(value)}` };
}
