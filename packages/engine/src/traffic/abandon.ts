import type { Session } from '@railswitch/mysql';
import type { Sessions } from '../sessions/index.ts';

/** Ends a connection. One that is busy is killed too: MySQL does not notice a closed socket while it waits for a lock. */
export async function abandon(sessions: Sessions, server: string, session: Session): Promise<void> {
  const busy = !session.closed && session.busySince !== null;
  session.destroy();
  if (!busy) return;
  const kill = async (killer: Session) => {
    if (killer.serverUuid === session.serverUuid) await killer.run(`KILL ${session.id}`);
  };
  // It may have ended by itself, and its own timeouts end it if we cannot.
  await sessions.use(server, kill).catch(() => {});
}
