import { ifError, quoteText, readTableId, type Session, type TableName } from '@railswitch/mysql';

/** One thread's locks on the tables in question. */
export interface Holder {
  /** performance_schema's id of the thread, or `xa` for prepared XA transactions that have left their connection. */
  thread: string;
  table: string;
  /** It holds LOCK TABLES, which can last however young its latest statement is. */
  explicit: boolean;
}

const readLocks = ['SHARED', 'SHARED_HIGH_PRIO', 'SHARED_READ', 'SHARED_READ_ONLY'];
const explicitLocks = new Set(['SHARED_READ_ONLY', 'SHARED_NO_READ_WRITE']);

/** Gives null where the account may not read performance_schema. */
export function unlessDenied<T>(query: Promise<T>): Promise<T | null> {
  return query.catch(ifError(['denied'], null));
}

export async function showsMetadataLocks(session: Session): Promise<boolean> {
  const sql = `SELECT COUNT(*) FROM performance_schema.setup_instruments, performance_schema.setup_consumers c
    WHERE setup_instruments.name = 'wait/lock/metadata/sql/mdl' AND setup_instruments.enabled = 'YES'
      AND c.name = 'global_instrumentation' AND c.enabled = 'YES'`;
  return (await unlessDenied(session.value(sql))) === '1';
}

/** Null where the server does not show its metadata locks. The query's size does not depend on the number of tables. */
export async function findHolders(
  session: Session,
  tables: TableName[],
  writersOnly: boolean,
): Promise<Holder[] | null> {
  const databases = [...new Set(tables.map(({ database }) => database))];
  // A transaction that is prepared and detached keeps copies of its locks, made in mdl.cc under its former thread's id.
  const [shown, idOf, locks] = await Promise.all([
    showsMetadataLocks(session),
    readTableId(session),
    unlessDenied(
      session.rows(`SELECT l.object_schema, l.object_name, l.lock_type,
          IF(l.lock_type = 'SHARED_WRITE' AND (t.thread_id IS NULL OR l.source LIKE 'mdl.cc:%'), 'xa', t.thread_id)
        FROM performance_schema.metadata_locks l LEFT JOIN performance_schema.threads t ON t.thread_id = l.owner_thread_id
        WHERE l.object_type = 'TABLE' AND l.lock_status = 'GRANTED' AND l.object_schema IN (${databases.map(quoteText).join()})
          ${writersOnly ? `AND l.lock_type NOT IN (${readLocks.map(quoteText).join()})` : ''}`),
    ),
  ]);
  if (!shown || !locks) return null;

  const wanted = new Set(tables.map(idOf));
  const holders = new Map<string, Holder>();
  for (const [database, table, type, thread] of locks) {
    if (!thread || !wanted.has(idOf({ database: database ?? '', table: table ?? '' })) || holders.get(thread)?.explicit)
      continue;
    holders.set(thread, { thread, table: `${database}.${table}`, explicit: explicitLocks.has(type ?? '') });
  }
  return [...holders.values()];
}
