import type { Blocker } from '@railswitch/contract';
import { ifError, type Session, type TableName } from '@railswitch/mysql';
import { processList } from '../sessions/index.ts';
import { findHolders, type Holder } from './holders.ts';
import { ownConnections } from './own-connections.ts';

type Found = Omit<Blocker, 'server'>;

/** InnoDB gives whole seconds in the system's time zone. One is taken off, so that an age is never overstated. */
const transactionAge = `GREATEST(0, TIMESTAMPDIFF(SECOND, trx_started, CONVERT_TZ(NOW(), '+00:00', 'SYSTEM')) - 1)`;
const STATEMENT_LENGTH = 1000;

const found = ([id, user, host, age, statement]: (string | null)[], table: string): Found => ({
  connectionId: Number(id),
  user: user ?? 'system user',
  host: host ?? '',
  ageSeconds: Number(age),
  statement: statement ?? null,
  table,
});

/** An idle connection is shown with the last statement that it ran. */
async function connections(session: Session, holders: Holder[], olderThanMs: number): Promise<Found[]> {
  if (holders.length === 0) return [];
  const rows = await session.rows(`SELECT t.thread_id, t.processlist_id, t.processlist_user, t.processlist_host,
      ROUND(GREATEST(IFNULL(MAX(x.timer_wait), 0) / 1e12, IFNULL(MAX(IF(s.end_event_id IS NULL, s.timer_wait, 0)), 0) / 1e12,
        IFNULL(t.processlist_time, 0) - 1), 3),
      LEFT(IFNULL(t.processlist_info, MAX(s.sql_text)), ${STATEMENT_LENGTH})
    FROM performance_schema.threads t
    LEFT JOIN performance_schema.events_transactions_current x ON x.thread_id = t.thread_id AND x.state = 'ACTIVE'
    LEFT JOIN performance_schema.events_statements_current s ON s.thread_id = t.thread_id
    WHERE t.thread_id IN (${holders.map(({ thread }) => thread).join()}) AND t.processlist_id <> CONNECTION_ID()
    GROUP BY t.thread_id`);
  const byThread = new Map(rows.map(([thread, ...row]) => [thread, row]));
  const all = holders.flatMap(({ thread, table, explicit }) => {
    const row = byThread.get(thread);
    return row ? [{ blocker: found(row, table), explicit }] : [];
  });
  // Our own table locks are bounded, so for them only age counts.
  const lockers = all.filter(({ explicit }) => explicit).map(({ blocker }) => blocker.connectionId);
  const own = await ownConnections(session, lockers);
  return all
    .filter(
      ({ blocker, explicit }) =>
        blocker.ageSeconds * 1000 >= olderThanMs || (explicit && !own.has(blocker.connectionId)),
    )
    .map(({ blocker }) => blocker);
}

/** MySQL does not say which prepared transaction holds which lock, so they are shown as one. */
async function preparedXa(session: Session, table: string, olderThanMs: number): Promise<Found[]> {
  const [prepared, age] = await Promise.all([
    session.rows('XA RECOVER CONVERT XID').catch(ifError(['denied'], null)),
    session.value(`SELECT MAX(${transactionAge}) FROM information_schema.innodb_trx WHERE trx_mysql_thread_id = 0`),
  ]);
  if (prepared?.length === 0 || Number(age) * 1000 < olderThanMs) return [];
  const statements = prepared?.map(([format, gtridSize, , data]) => {
    const [hex, split] = [data?.slice(2) ?? '', 2 * Number(gtridSize)];
    return `XA PREPARE X'${hex.slice(0, split)}',X'${hex.slice(split)}',${format}`;
  });
  return [found(['0', 'XA', '', age, statements?.join('; ').slice(0, STATEMENT_LENGTH) ?? null], table)];
}

/** Without metadata locks to go by, any old transaction may hold the tables. Its `table` is empty. */
async function oldTransactions(session: Session, olderThanMs: number, writersOnly: boolean): Promise<Found[]> {
  const [transactions, processes] = await Promise.all([
    session.rows(`SELECT trx_mysql_thread_id, ${transactionAge} age FROM information_schema.innodb_trx
      WHERE trx_mysql_thread_id <> CONNECTION_ID()
        AND (trx_rows_modified > 0 OR ${writersOnly ? 'FALSE' : 'trx_mysql_thread_id > 0'})
      HAVING age * 1000 >= ${olderThanMs}`),
    processList(session),
  ]);
  const byId = new Map(processes.map((process) => [String(process.id), process]));
  return transactions.map(([id = null, age = null]) => {
    const { user = 'XA', host = '', statement = null } = byId.get(id ?? '') ?? {};
    return found([id, user, host, age, statement], '');
  });
}

/**
 * The connections, oldest first, that a lock on these tables would have to wait long for. Prepared XA transactions that
 * have no connection are given with id 0.
 */
export async function findBlockers(
  session: Session,
  server: string,
  tables: TableName[],
  { olderThanMs, writersOnly = false }: { olderThanMs: number; writersOnly?: boolean },
): Promise<Blocker[]> {
  if (tables.length === 0) return [];
  const holders = await findHolders(session, tables, writersOnly);
  const xa = holders?.find(({ thread }) => thread === 'xa');
  const blockers = await Promise.all([
    holders
      ? connections(
          session,
          holders.filter((holder) => holder !== xa),
          olderThanMs,
        )
      : oldTransactions(session, olderThanMs, writersOnly),
    xa ? preparedXa(session, xa.table, olderThanMs) : [],
  ]);
  return blockers
    .flatMap((list) => list.map((blocker) => ({ server, ...blocker })))
    .toSorted((a, b) => b.ageSeconds - a.ageSeconds);
}
