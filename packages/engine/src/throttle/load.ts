import type { Session } from '@railswitch/mysql';
import { ownConnections } from '../locks/index.ts';
import { processList } from '../sessions/index.ts';
import { ease, type Reading } from './reading.ts';

const EASE_FROM = 0.7;

function against(limit: number, value: number, what: string): Reading {
  const share = value >= limit ? 0 : ease(value, EASE_FROM * limit, limit);
  return { share, reason: `${what} ${value.toLocaleString('en')}, and the limit is ${limit.toLocaleString('en')}` };
}

/** The status counter is cheap but includes our own workers, so the process list is read only when it matters. */
export async function readRunningThreads(session: Session, server: string, limit: number): Promise<Reading> {
  let running = Number((await session.rows("SHOW GLOBAL STATUS LIKE 'Threads_running'"))[0]?.[1]);
  if (running > EASE_FROM * limit) {
    const ids = (await processList(session))
      .filter(
        ({ id, user, command }) => /^(Query|Execute)$/.test(command) && id !== session.id && user !== 'system user',
      )
      .map(({ id }) => id);
    running = ids.length - (await ownConnections(session, ids)).size;
  }
  return against(limit, running, `other clients' running threads on ${server} number`);
}

export async function readHistoryLength(session: Session, server: string, limit: number): Promise<Reading> {
  const length = await session.value(
    "SELECT count FROM information_schema.innodb_metrics WHERE name = 'trx_rseg_history_len'",
  );
  return against(limit, Number(length), `the length of the history list on ${server} is`);
}
