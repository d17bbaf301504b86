import { Problem } from '@railswitch/contract';
import { type Session, errno, isError } from '@railswitch/mysql';
import { abortable, sleep } from '../async/index.ts';
import { type Directory, Fleet } from './fleet.ts';
import { processList } from './process-list.ts';

const LOOK_MS = 2000;
/** A statement that has taken this long is looked for on the server. */
const SLOW_MS = 4000;
const ANSWER_MS = 5000;
/** Open connections stay with a demoted primary, so only a new one shows a failover. */
const FRESH_LOOK_MS = 15_000;

const isSlow = ({ busySince }: Session) => busySince !== null && Date.now() - busySince > SLOW_MS;

/** The sessions that we wait for although the server is doing nothing for them. */
async function stranded(fleet: Fleet, server: string, slow: Session[]): Promise<Session[]> {
  const probe = await fleet.probe(server);
  try {
    if (slow.length === 0) return [];
    const threads = await abortable(processList(probe), AbortSignal.timeout(ANSWER_MS));
    const working = new Set(
      threads.flatMap(({ id, command, seconds }) => (command !== 'Sleep' || seconds < 3 ? id : [])),
    );
    return slow.filter(({ id }) => !working.has(id));
  } finally {
    probe.destroy();
  }
}

async function watch(fleet: Fleet, server: string, suspects: Map<Session, number | null>): Promise<void> {
  const slow = fleet.sessionsOf(server).filter(isSlow);
  const since = new Map(slow.map((session) => [session, session.busySince]));
  const lost = await abortable(stranded(fleet, server, slow), AbortSignal.timeout(ANSWER_MS)).catch(
    (error: unknown) => {
      const answered = errno(error) !== undefined && !isError(error, 'disconnected');
      return answered ? [] : slow;
    },
  );
  for (const session of lost) {
    if (session.busySince !== since.get(session)) continue;
    // One look can be wrong, as when this process was itself held up.
    if (suspects.get(session) === session.busySince)
      session.destroy(new Problem('unreachable', `${server} has stopped answering.`));
    else suspects.set(session, session.busySince);
  }
}

/** Ends connections whose network has died silently, which TCP would take many minutes to notice. */
async function runWatchdog(fleet: Fleet): Promise<void> {
  const suspects = new Map<Session, number | null>();
  for (let lookedAt = Date.now(); ;) {
    await sleep(LOOK_MS, fleet.signal);
    const due = Date.now() - lookedAt > FRESH_LOOK_MS;
    if (due) lookedAt = Date.now();
    for (const [session, since] of suspects)
      if (session.closed || session.busySince !== since) suspects.delete(session);
    const busy = (server: string) => fleet.sessionsOf(server).some(isSlow);
    await Promise.all(
      fleet.servers.filter((server) => due || busy(server)).map((server) => watch(fleet, server, suspects)),
    );
  }
}

/** A new fleet, watched until it is closed. */
export function watchedFleet(id: string, directory: Directory): Fleet {
  const fleet = new Fleet(id, directory);
  runWatchdog(fleet).catch(() => {});
  return fleet;
}
