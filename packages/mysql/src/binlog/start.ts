import { Problem } from '@railswitch/contract';
import { CONNECTION_LOST } from '../connection/errors.ts';
import { errno, MysqlError } from '../connection/index.ts';
import type { Dump, DumpStart } from './dump.ts';
import { GtidSet } from './gtid-set.ts';
import { binlogOff, binlogStatusSql } from './position.ts';

const purged = () =>
  new Problem(
    'binlog-purged',
    'The server has purged binary logs that were still needed, so changes can no longer be followed. ' +
      'Raise binlog_expire_logs_seconds and retry: every row is then compared and mended.',
  );

const diverged = (from: GtidSet, executed: GtidSet) =>
  new Problem(
    'history-diverged',
    `The server lacks transactions that were already followed: it has "${executed.toString()}", and they are ` +
      `"${from.toString()}". It was restored or reset, or is a replica that has not caught up. ` +
      'Retry once it has them, or if they are gone for good: every row is then compared and mended.',
  );

export const anotherServer = () => new MysqlError(CONNECTION_LOST, 'The address now leads to another MySQL server.');

export const unreadable = (reason: string, cause: unknown) =>
  new Problem(
    'binlog-unreadable',
    `The binary log cannot be followed: ${reason}. Retry to go on from its end: every row is then compared and mended.`,
    { cause },
  );

/** MySQL gives one error number to every failure of a dump. */
export function explainDumpError(error: Error): Error {
  if (errno(error) !== 1236) return error;
  if (/purged/i.test(error.message)) return purged();
  // The next start finds out whether the logs that went were needed.
  const logsChanged = /could not find (next|first) log|same server_(uu)?id|has more GTIDs/i.test(error.message);
  return logsChanged ? new MysqlError(CONNECTION_LOST, error.message) : unreadable(error.message, error);
}

/** Makes sure that the server has all that follows `from`, and says where to ask for it. */
export async function findStart(dump: Dump, serverUuid: string, from: GtidSet) {
  const [leastVersion, reached, caseRule] = await dump.row(
    'SELECT 80000 /*!80200 + 200 */, @@server_uuid, @@lower_case_table_names',
  );
  if (reached !== serverUuid) throw anotherServer();
  // In this order, each transaction that was logged before the end is seen as still committing or as executed.
  const [[filename, end], [owned = ''], [executedText = '', purgedText = '']] = await Promise.all([
    dump.row(binlogStatusSql(Number(leastVersion))),
    dump.row('SELECT @@global.gtid_owned'),
    dump.row('SELECT @@global.gtid_executed, @@global.gtid_purged'),
  ]);
  if (!filename) throw binlogOff();
  const logged = GtidSet.parse(`${executedText},${owned.replaceAll(/#\d+/g, '')}`);
  if (!logged.contains(from)) throw diverged(from, logged);
  if (!from.contains(GtidSet.parse(purgedText))) throw purged();

  // To find a GTID set the server reads its file from the top, which is spared when nothing has happened since.
  const atEnd = from.contains(logged) && Number(end) < 2 ** 32;
  const start: DumpStart = atEnd ? { filename, position: Number(end) } : { gtidSet: from.toString() };
  return { start, foldCase: caseRule !== '0' };
}
