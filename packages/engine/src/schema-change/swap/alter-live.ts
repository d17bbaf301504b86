import type { TableName } from '@railswitch/mysql';
import { underDdlLock } from '../../locks/index.ts';
import type { ChangeJob } from '../facts.ts';

/** Runs DDL on the application's tables, with no wait for their lock beyond the threshold. */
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
