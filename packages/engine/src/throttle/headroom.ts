import { GtidSet, ifError, type Session } from '@railswitch/mysql';

const HOUR_MS = 3_600_000;

function span(ms: number): string {
  const [size, unit] =
    ms >= 48 * HOUR_MS ? [24 * HOUR_MS, 'days'] : ms >= 2 * HOUR_MS ? [HOUR_MS, 'hours'] : [60_000, 'minutes'];
  return `${Math.round(ms / size)} ${unit}`;
}

/** How long logs are kept, and how to keep them longer. Amazon RDS purges by a setting of its own, at once by default. */
async function readRetention(session: Session): Promise<{ ms: number; remedy: string }> {
  const [variables, rds] = await Promise.all([
    session.rows(`SHOW GLOBAL VARIABLES
      WHERE variable_name IN ('binlog_expire_logs_seconds', 'binlog_expire_logs_auto_purge', 'expire_logs_days')`),
    session
      .rows("SELECT value FROM mysql.rds_configuration WHERE name = 'binlog retention hours'")
      .catch(ifError(['denied', 'no-such-table'], [])),
  ]);
  if (rds[0])
    return {
      ms: Number(rds[0][0]) * HOUR_MS,
      remedy: "CALL mysql.rds_set_configuration('binlog retention hours', 168)",
    };
  const values = new Map(variables.map(([name, value]) => [name, value]));
  const ms =
    Number(values.get('binlog_expire_logs_seconds')) * 1000 || Number(values.get('expire_logs_days')) * 24 * HOUR_MS;
  const purges = ms > 0 && values.get('binlog_expire_logs_auto_purge') !== 'OFF';
  return { ms: purges ? ms : Infinity, remedy: 'raise binlog_expire_logs_seconds' };
}

/** Warns once a position has used up half of the time for which the server keeps its logs. */
export async function headroomWarning(session: Session, position: GtidSet, positionAt: number): Promise<string | null> {
  const [[[executed, purged] = []], retention] = await Promise.all([
    session.rows('SELECT @@global.gtid_executed, @@global.gtid_purged'),
    readRetention(session),
  ]);
  if (!position.contains(GtidSet.parse(purged ?? ''))) {
    return 'Binary logs that this workflow needs have been purged. It will stop, and a retry then compares and mends every row.';
  }
  const ageMs = Date.now() - positionAt;
  if (ageMs < retention.ms / 2 || position.contains(GtidSet.parse(executed ?? ''))) return null;
  const when = retention.ms - ageMs >= 90_000 ? `in about ${span(retention.ms - ageMs)}` : 'at any moment';
  return `Binary logs that this workflow needs may be purged ${when}. Let it catch up, or ${retention.remedy}.`;
}
