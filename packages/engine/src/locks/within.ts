import { setTimeout as sleep } from 'node:timers/promises';
import { Problem } from '@railswitch/contract';
import { isError, type Session } from '@railswitch/mysql';

interface Pair {
  session: Session;
  /** Another connection of the same account to the same server. */
  killer: Session;
  /** Past the deadline, a statement is killed only while this holds. */
  onlyIf?: () => Promise<boolean>;
}

const REPEAT_MS = 20;
const KILL_TIMEOUT_MS = 2000;

/**
 * Bounds `work` by killing its statement at the deadline, since `lock_wait_timeout` counts whole seconds. Work that
 * finishes although late gives its result. If the kill cannot be delivered, the session is destroyed instead.
 */
export async function within<T>(ms: number, { session, killer, onlyIf }: Pair, work: () => Promise<T>): Promise<T> {
  const tooLong = (cause?: unknown) =>
    new Problem('threshold-exceeded', `Gave up waiting for a lock after ${Math.round(ms)} ms.`, { cause });
  let settled = false;
  let killing: Promise<void> | undefined;

  // A kill that lands between two statements is lost, so it is repeated.
  const killUntilSettled = async (ended: Promise<unknown>) => {
    do {
      const giveUp = setTimeout(() => session.destroy(tooLong()), KILL_TIMEOUT_MS);
      try {
        if ((!onlyIf || (await onlyIf())) && !settled) await killer.run(`KILL QUERY ${session.id}`);
      } catch (cause) {
        return session.destroy(tooLong(cause));
      } finally {
        clearTimeout(giveUp);
      }
      await Promise.race([ended, sleep(REPEAT_MS)]);
    } while (!settled && !session.closed);
  };

  const result = work();
  const ended = Promise.allSettled([result]).then(() => (settled = true));
  const deadline = setTimeout(() => {
    killing = killUntilSettled(ended);
  }, ms);
  await ended;
  clearTimeout(deadline);
  if (killing) {
    // The caller's next statement must not meet our last kill: it is awaited, and a harmless statement goes first.
    await Promise.race([killing, sleep(KILL_TIMEOUT_MS + REPEAT_MS, undefined, { ref: false })]);
    await session.run('DO 0').catch(() => {});
  }
  return result.catch((cause: unknown) => {
    const timedOut = isError(cause, 'lock-wait-timeout') || (killing && isError(cause, 'interrupted'));
    throw timedOut ? tooLong(cause) : cause;
  });
}
