import { type Blocker, Problem } from '@railswitch/contract';
import { errno, type Session } from '@railswitch/mysql';
import { ownConnections } from './holders.ts';

const [alreadyGone, notOwner] = [1094, 1095];

/** Ends the blockers' connections and gives those that it ended. It spares replication, the server's threads and our own. */
export async function killBlockers(session: Session, blockers: Blocker[]): Promise<Blocker[]> {
  if (blockers.length === 0) return [];
  const ids = blockers.map(({ connectionId }) => connectionId);
  const [clients, own] = await Promise.all([
    session.rows(`SELECT id FROM information_schema.processlist WHERE id IN (${ids.join()}) AND id <> CONNECTION_ID()
      AND user NOT IN ('system user', 'event_scheduler') AND command NOT IN ('Binlog Dump', 'Binlog Dump GTID', 'Daemon')`),
    ownConnections(session, ids),
  ]);
  const killable = new Set(clients.map(([id]) => Number(id)));
  const victims = blockers.filter(({ connectionId }) => killable.has(connectionId) && !own.has(connectionId));
  const kill = async ({ connectionId, user, server }: Blocker) => {
    try {
      await session.run(`KILL CONNECTION ${connectionId}`);
    } catch (cause) {
      if (errno(cause) === alreadyGone) return;
      if (errno(cause) !== notOwner) throw cause;
      const remedy = 'That takes CONNECTION_ADMIN, and SYSTEM_USER too if its account has that. End it by hand.';
      throw new Problem('blocked', `Connection ${connectionId} (${user}) on ${server} may not be killed. ${remedy}`, {
        cause,
      });
    }
  };
  await Promise.all(victims.map(kill));
  return victims;
}
