import { errno, isTransient, quoteId, quoteTable, readTables, type TableName } from '@railswitch/mysql';
import { underDdlLock } from '../../locks/index.ts';
import { own } from '../../sync/index.ts';
import { hiddenKey } from '../carried-key.ts';
import type { ChangeJob } from '../facts.ts';
import { isCopy, type Swap } from '../steps.ts';

/** How fast MySQL rebuilds a table with a FULLTEXT index, at the least. */
const REBUILT_BYTES_PER_MS = 250;

export function alterLive(job: ChangeJob, server: string, tables: TableName[], statements: string[]): Promise<void> {
  return underDdlLock(
    job.sessions,
    server,
    tables,
    {
      thresholdMs: job.options.cutOverThresholdMs,
      signal: job.signal,
      onBlocked: (blockers) => job.blockedBy(blockers),
    },
    statements,
  );
}

/** Drops the invisible copies of the old key. Where that would hold writes for too long, they stay. */
export async function dropHiddenKey(job: ChangeJob, swap: Swap): Promise<void> {
  const hidden = isCopy(swap) && !swap.relay && hiddenKey(job.id, swap);
  if (!hidden) return;
  const { live, site } = swap;
  const [table] = await job.sessions.use(site.server, (session) => readTables(session, live.database, [live.table]));
  if (!table) return;
  const alter = (clauses: string) =>
    alterLive(job, site.server, [live], [own(job.id, `ALTER TABLE ${quoteTable(live)} ${clauses}`)]);
  if (table.indexes.some(({ name }) => name === hidden.index))
    await alter(`DROP KEY ${quoteId(hidden.index)}, ALGORITHM=INPLACE, LOCK=NONE`);
  const columns = table.columns.filter(({ name }) => hidden.copies.some(({ target }) => target.name === name));
  if (columns.length === 0) return;

  const drops = columns.map(({ name }) => `DROP COLUMN ${quoteId(name)}`).join(', ');
  const small = table.dataBytes <= REBUILT_BYTES_PER_MS * job.options.cutOverThresholdMs;
  for (const algorithm of ['INSTANT', 'INPLACE, LOCK=NONE', ...(small ? ['DEFAULT'] : [])]) {
    try {
      return await alter(`${drops}, ALGORITHM=${algorithm}`);
    } catch (error) {
      if (isTransient(error) || errno(error) === undefined) throw error;
    }
  }
  const why = `MySQL cannot drop columns of ${live.table} without holding writes, so it keeps invisible ones that nothing uses.`;
  job.log('warn', `${why} Drop them with another schema change: ALTER TABLE ${quoteId(live.table)} ${drops}`);
}
