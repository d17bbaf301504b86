import { Problem } from '@railswitch/contract';
import { quoteId, quoteTable, quoteText, type Session, type TableName } from '@railswitch/mysql';
import { own } from '../../sync/index.ts';
import { columnOf } from '../columns.ts';
import type { ChangeJob } from '../facts.ts';
import { type Copy, isCopy, type Swap } from '../steps.ts';

/** A table's histograms, as the clause that builds each, by column. */
async function readHistograms(session: Session, { database, table }: TableName): Promise<Map<string, string>> {
  const rows = await session.rows(`SELECT COLUMN_NAME, HISTOGRAM ->> '$."number-of-buckets-specified"',
      HISTOGRAM ->> '$."auto-update"' FROM information_schema.COLUMN_STATISTICS
    WHERE SCHEMA_NAME = ${quoteText(database)} AND TABLE_NAME = ${quoteText(table)}`);
  return new Map(
    rows.map(([column, buckets, auto]) => [column!, `WITH ${buckets} BUCKETS${auto === 'true' ? ' AUTO UPDATE' : ''}`]),
  );
}

/** MySQL's ALTER keeps the histograms of the columns that keep their name and type. */
async function carryHistograms(job: ChangeJob, session: Session, { live, arriving, from, to, carried }: Swap & Copy) {
  const [wanted, built] = await Promise.all([readHistograms(session, live), readHistograms(session, arriving)]);
  for (const [name, now] of carried) {
    if (name !== now || !wanted.has(name) || built.has(name)) continue;
    const [old, column] = [columnOf(from, name), columnOf(to, name)];
    if (old.columnType !== column.columnType || old.collation !== column.collation) continue;
    await session.rows(
      own(job.id, `ANALYZE TABLE ${quoteTable(arriving)} UPDATE HISTOGRAM ON ${quoteId(name)} ${wanted.get(name)}`),
    );
  }
}

/** A table that goes live with the statistics of an empty one gets plans that scan it. Errors arrive as rows. */
export async function analyze(job: ChangeJob, session: Session, swaps: Swap[]): Promise<void> {
  const tables = swaps.filter(isCopy).map(({ arriving }) => quoteTable(arriving));
  const rows = tables.length > 0 ? await session.rows(own(job.id, `ANALYZE TABLE ${tables.join(', ')}`)) : [];
  const failed = rows.find(([, , type]) => type?.toLowerCase() === 'error');
  if (failed)
    throw new Problem(
      'target-changed',
      `ANALYZE TABLE ${failed[0]} failed: ${failed[3]}. Abort and submit the change again.`,
    );
  for (const copy of swaps.filter(isCopy)) await carryHistograms(job, session, copy);
}
