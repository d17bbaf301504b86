import { Problem } from '@railswitch/contract';
import { errno, type ForeignKey, isError, isTransient, quoteId, type Session } from '@railswitch/mysql';
import type { Settings, Site } from '../facts.ts';
import { invalidSql, type Statement } from '../read/statement.ts';
import { runAsClient, statementSql } from '../twins.ts';

/** Where statements are tried: on empty tables beside the first shard. */
export interface Bench {
  id: string;
  site: Site;
  settings: Settings;
  session: Session;
  /** Every foreign key on the server. */
  foreignKeys: ForeignKey[];
  /** Whether an ALTER may run on the live table. */
  allowInstant: boolean;
}

const INSTANT = 'ALGORITHM=INSTANT';
export const IN_PLACE = 'ALGORITHM=INPLACE, LOCK=NONE';

/** Runs a statement on a scratch database, and gives MySQL's refusal as if it had run on the real one. */
async function runOrExplain(
  { session, settings, site }: Bench,
  scratch: string,
  line: number,
  sql: string,
): Promise<void> {
  try {
    await runAsClient(session, settings, sql);
  } catch (error) {
    if (isTransient(error) || errno(error) === undefined || !(error instanceof Error)) throw error;
    if (isError(error, 'denied'))
      throw new Problem('preflight-failed', `${error.message}. Grant that privilege.`, { cause: error });
    const message = error.message.replaceAll(`${quoteId(scratch)}.`, '').replaceAll(scratch, site.database);
    throw invalidSql(line, `MySQL refuses this statement: ${message} (error ${errno(error)}).`, error);
  }
}

/** Runs a statement on its twin in the cheapest way that MySQL accepts, and gives that way unless it is the default. */
export async function tryStatement(
  bench: Bench,
  scratch: string,
  statement: Statement,
  like: (table: string) => string,
): Promise<string | null> {
  const place = (table: string) => ({ database: table === statement.table ? scratch : like(table), table });
  const harmless =
    bench.allowInstant &&
    statement.verb === 'alter' &&
    statement.tail === '' &&
    statement.clauses.every(({ dropsColumn }) => dropsColumn === undefined);
  const light = !statement.clauses.some(({ builds }) => builds);
  for (const algorithm of harmless ? [INSTANT, ...(light ? [IN_PLACE] : [])] : []) {
    try {
      await runAsClient(bench.session, bench.settings, statementSql(statement, place, algorithm));
      return algorithm;
    } catch (error) {
      if (isTransient(error)) throw error;
    }
  }
  await runOrExplain(bench, scratch, statement.line, statementSql(statement, place));
  return null;
}
