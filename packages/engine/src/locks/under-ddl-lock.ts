import { type Blocker, Problem } from '@railswitch/contract';
import { isError, type Session, type TableName } from '@railswitch/mysql';
import { sleep } from '../async/index.ts';
import { processList, type Sessions } from '../sessions/index.ts';
import { findBlockers } from './find-blockers.ts';
import { within } from './within.ts';

interface DdlOptions {
  /** The longest that one try may make the table's other clients wait. */
  thresholdMs: number;
  signal: AbortSignal;
  /** Told who is in the way before each wait, and nobody once the way is clear. It may kill them, or throw to give up. */
  onBlocked?: (blockers: Blocker[]) => unknown;
}

const LOOK_EVERY_MS = 250;
const LONGEST_BACK_OFF_MS = 30_000;

/** False when the lock was not to be had. Only waiting is bounded: DDL that has its lock may take as long as it needs. */
async function tryStatement(session: Session, killer: Session, thresholdMs: number, sql: string): Promise<boolean> {
  const onlyIf = async () =>
    (await processList(killer)).some(({ id, state }) => id === session.id && /^Waiting for .*lock$/.test(state));
  try {
    await (thresholdMs < 1000
      ? within(thresholdMs, { session, killer, onlyIf }, () => session.run(sql))
      : session.run(sql));
    return true;
  } catch (error) {
    const timedOut = error instanceof Problem && error.code === 'threshold-exceeded' && !session.closed;
    if (timedOut || isError(error, 'lock-wait-timeout', 'deadlock')) return false;
    throw error;
  }
}

/**
 * Runs DDL on live tables, each statement once and in order on one connection. A waiting lock request stalls every
 * later query, so it never asks while a long transaction holds a table, and it backs off after a try that timed out.
 */
export async function underDdlLock(
  sessions: Sessions,
  server: string,
  tables: TableName[],
  { thresholdMs, signal, onBlocked }: DdlOptions,
  statements: string[],
): Promise<void> {
  if (statements.length === 0) return;
  const session = await sessions.open(server);
  let done = 0;
  const runSome = async (killer: Session) => {
    for (const until = Date.now() + LOOK_EVERY_MS; done < statements.length && Date.now() < until; done++) {
      signal.throwIfAborted();
      if (!(await tryStatement(session, killer, thresholdMs, statements[done]!))) return false;
    }
    return true;
  };
  try {
    await session.run(`SET lock_wait_timeout = ${Math.max(1, Math.floor(thresholdMs / 1000))}`);
    for (let [blocked, timeouts] = [false, 0]; done < statements.length;) {
      const blockers = await sessions.use(server, (other) =>
        findBlockers(other, server, tables, { olderThanMs: thresholdMs / 2 }),
      );
      if (blocked || blockers.length > 0) await onBlocked?.(blockers);
      blocked = blockers.length > 0;
      if (blocked) await sleep(LOOK_EVERY_MS, signal);
      else if (await sessions.use(server, runSome)) timeouts = 0;
      else await sleep(Math.min(thresholdMs * 2 ** timeouts++, LONGEST_BACK_OFF_MS), signal);
    }
  } finally {
    session.destroy();
  }
}
