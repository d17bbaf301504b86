import { Problem, type ProblemCode } from '@railswitch/contract';
import { errno, type ErrorKind, isError, isTransient } from '@railswitch/mysql';
import { Restart } from '../../sessions/index.ts';
import { Deposed } from '../state/repository.ts';

/** Ends a run so that the next one can act on a changed record. */
export class Interrupted extends Error {}

const REMEDIES: [kind: ErrorKind, remedy: string][] = [
  ['read-only', 'Make the server writable, or point its name at the primary.'],
  ['denied', "Grant the account what the server's checks list, and try again."],
  ['disk-full', 'Free disk space on the server, and try again.'],
];
/** After these the binlog cannot be followed, so a retry compares every row instead. */
const GAPS: ProblemCode[] = ['binlog-purged', 'binlog-unreadable', 'history-diverged', 'statement-logged'];

export const leavesGap = (code: ProblemCode): boolean => GAPS.includes(code);

/** How DDL shows before its event has been read. */
export const looksLikeDdl = (error: unknown): boolean =>
  isError(error, 'no-such-column', 'no-such-table', 'no-such-index');

/** An attempt that let go and left things as they were. */
export const gaveUp = (error: unknown): error is Problem =>
  error instanceof Problem && ['blocked', 'threshold-exceeded', 'preflight-failed', 'not-allowed'].includes(error.code);

/** Whether trying again by ourselves can help. A read-only server is usually in the middle of a failover. */
export function passes(error: unknown): boolean {
  if (error instanceof Restart || isTransient(error) || isError(error, 'read-only')) return true;
  // The driver's and the system's own errors: the store is out of reach.
  if (error instanceof Error && ('fatal' in error || 'syscall' in error)) return true;
  return (
    error instanceof Problem && ['unreachable', 'unavailable', 'blocked', 'threshold-exceeded'].includes(error.code)
  );
}

export function asProblem(error: unknown): Problem {
  if (error instanceof Problem) return error;
  if (error instanceof Deposed) return new Problem('unavailable', `${error.message} Its state tells the outcome.`);
  const message = error instanceof Error ? error.message : String(error);
  if (errno(error) === undefined) return new Problem('internal', message, { cause: error });
  const detail = `${message.replace(/\.$/, '')} (MySQL error ${errno(error)}).`;
  if (isTransient(error)) return new Problem('unreachable', detail, { cause: error });
  const remedy = REMEDIES.find(([kind]) => isError(error, kind))?.[1] ?? 'Mend the cause and try again.';
  return new Problem('mysql-error', `${detail} ${remedy}`, { cause: error });
}
