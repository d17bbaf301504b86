import { type Blocker, Problem } from '@railswitch/contract';
import { isError, type Session } from '@railswitch/mysql';
import { processList } from '../sessions/index.ts';
import { ownConnections } from './own-connections.ts';

async function kill(session: Session, { connectionId, user, server }: Blocker): Promise<void> {
  try {
    await session.run(`KILL CONNECTION ${connectionId}`);
  } catch (cause) {
    if (isError(cause, 'no-such-connection')) return;
    if (!isError(cause, 'not-own-connection')) throw cause;
    // Amazon RDS withholds the privilege and has a procedure in its place.
    await session.run(`CALL mysql.rds_kill(${connectionId})`).catch(() => {
      const remedy = 'That takes CONNECTION_ADMIN, and SYSTEM_USER too if its account has that. End it by hand.';
      throw new Problem('blocked', `Connection ${connectionId} (${user}) on ${server} may not be killed. ${remedy}`, {
        cause,
      });
    });
  }
}

/** Ends the blockers' connections and gives those that it ended. It spares replication, the server's threads and our own. */
export async function killBlockers(session: Session, blockers: Blocker[]): Promise<Blocker[]> {
  if (blockers.length === 0) return [];
  const ids = blockers.map(({ connectionId }) => connectionId);
  const [processes, own] = await Promise.all([processList(session), ownConnections(session, ids)]);
  const clients = processes.filter(
    ({ user, command }) => user !== 'system user' && !/^(Binlog Dump|Daemon)/.test(command),
  );
  const killable = new Set(clients.map(({ id }) => id));
  const victims = blockers.filter(({ connectionId }) => killable.has(connectionId) && !own.has(connectionId));
  await Promise.all(victims.map((victim) => kill(session, victim)));
  return victims;
}
