import type { Check } from '@railswitch/contract';
import { fail, pass, warn } from '../findings.ts';
import type { ServerCheck } from '../server-facts.ts';

const name = 'binlog-filters';
const listed = (names: string | null | undefined) => (names ? names.split(',') : []);

/** Looks for the ways in which a change can reach a table without reaching the log. */
export const checkFilters: ServerCheck = ({ values, binlogStatus: [status], replicaStatus }, { databases, use }) => {
  const findings: Check[] = [];
  const [only, ignored] = [listed(status?.Binlog_Do_DB), listed(status?.Binlog_Ignore_DB)];
  const unlogged = databases.filter((database) =>
    only.length > 0 ? !only.includes(database) : ignored.includes(database),
  );
  const removeFilters = 'Remove binlog-do-db and binlog-ignore-db from its configuration and restart it.';
  if (unlogged.length > 0) {
    findings.push(fail(name, `A filter keeps changes of ${unlogged.join(', ')} out of the binary log.`, removeFilters));
  } else if (only.length + ignored.length > 0) {
    findings.push(
      warn(name, 'The binary log is filtered, so DDL that is run from another database can be missed.', removeFilters),
    );
  }

  if (replicaStatus.length > 0 && values.log_replica_updates !== '1') {
    const detail =
      'It replicates from another server without logging what it applies, so those changes would be missed.';
    findings.push(fail('log-replica-updates', detail, 'SET PERSIST_ONLY log_replica_updates = ON; then restart it.'));
  }
  const filtered = replicaStatus
    .flatMap(Object.entries)
    .find(([field, value]) => /^Replicate_.*(DB|Table)$/.test(field) && value);
  if (use === 'replica' && filtered) {
    const detail = `It has a replication filter (${filtered.join(': ')}), so it may lack rows that its primary has.`;
    findings.push(warn('replication-filters', detail, 'Read from the primary, or from a replica without filters.'));
  }
  return findings.length > 0 ? findings : pass(name, 'No filter keeps changes out of the binary log.');
};
