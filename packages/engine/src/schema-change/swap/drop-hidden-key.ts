import type { Check } from '@railswitch/contract';
import { errno, isTransient, quoteId, quoteTable, readTables, type Table } from '@railswitch/mysql';
import type { Context } from '../../kind/index.ts';
import { fail } from '../../preflight/index.ts';
import { own } from '../../sync/index.ts';
import { fullTextIndexes, hiddenKey, hiddenName, needsRelay } from '../carried-key.ts';
import type { ChangeJob } from '../facts.ts';
import { isCopy, type Step, type Swap } from '../steps.ts';
import { alterLive } from './alter-live.ts';

/** How fast MySQL rebuilds a table with a FULLTEXT index, at the least. */
const REBUILT_BYTES_PER_MS = 250;
const INSTANT_DROP_SINCE = 80029;

const rebuildsInTime = ({ options }: Context, { dataBytes }: Table) =>
  dataBytes <= REBUILT_BYTES_PER_MS * options.cutOverThresholdMs;

/** The kind of index for whose sake MySQL holds writes while it drops the copies of the old key, if there is one. */
function obstacle(id: string, step: Step, version: number): string | null {
  if (!isCopy(step) || needsRelay(step) || !hiddenKey(id, step)?.copies.length) return null;
  if (fullTextIndexes(step).length > 0) return 'FULLTEXT';
  const rebuilds = version < INSTANT_DROP_SINCE || /ROW_FORMAT=COMPRESSED|KEY_BLOCK_SIZE=/.test(step.to.options);
  return rebuilds && step.to.table.indexes.some(({ type }) => type === 'spatial') ? 'SPATIAL' : null;
}

/** Refuses a step whose hidden key could not be dropped within the threshold. `live` has the table's present size. */
export function checkHiddenKey(context: Context, step: Step, live: Table | undefined, version: number): Check[] {
  const kind = obstacle(context.id, step, version);
  if (!kind || !live || rebuildsInTime(context, live)) return [];
  const detail = `${live.database}.${live.table} would need invisible copies of its row key while it is copied, and MySQL cannot drop those from a table of its size with a ${kind} index and let writes go on.`;
  const keyed = kind === 'FULLTEXT' ? 'Give the table a primary key in the same change, or drop' : 'Drop';
  return [fail('hidden-key', detail, `${keyed} the ${kind} index first and add it again in a later change.`)];
}

/** Drops what stood in for the old key during the copy. */
export async function dropHiddenKey(job: ChangeJob, swap: Swap): Promise<void> {
  if (!isCopy(swap) || swap.relay || !hiddenKey(job.id, swap)) return;
  const { live, site } = swap;
  const [[table], version] = await job.sessions.use(
    site.server,
    async (session) => [await readTables(session, live.database, [live.table]), session.version] as const,
  );
  if (!table) return;
  const hidden = hiddenName(job.id);
  const alter = (clauses: string) =>
    alterLive(job, site.server, [live], [own(job.id, `ALTER TABLE ${quoteTable(live)} ${clauses}`)]);
  if (table.indexes.some(({ name }) => name === hidden))
    await alter(`DROP KEY ${quoteId(hidden)}, ALGORITHM=INPLACE, LOCK=NONE`);
  const columns = table.columns.filter(({ name }) => name.startsWith(hidden));
  if (columns.length === 0) return;

  const drops = columns.map(({ name }) => `DROP COLUMN ${quoteId(name)}`).join(', ');
  // A table with an obstacle was found small enough when the cut-over began.
  const small = obstacle(job.id, swap, version) !== null || rebuildsInTime(job, table);
  for (const algorithm of ['INSTANT', 'INPLACE, LOCK=NONE', ...(small ? ['DEFAULT'] : [])]) {
    try {
      return await alter(`${drops}, ALGORITHM=${algorithm}`);
    } catch (error) {
      if (isTransient(error) || errno(error) === undefined) throw error;
    }
  }
  // The tables are swapped, so a refusal that no check foresaw must not fail the change.
  const why = `MySQL cannot drop columns of ${live.table} without holding writes, so it keeps invisible ones that nothing uses.`;
  job.log('warn', `${why} Drop them with another schema change: ALTER TABLE ${quoteId(live.table)} ${drops}`);
}
