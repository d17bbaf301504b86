import { SqlError } from '../protocol/index.ts';
import type { Client } from './client.ts';

/** KILL by the router's connection id, for connections of the same account. */
export async function kill(killer: Client, id: number, queryOnly: boolean): Promise<void> {
  const victim = killer.context.sessions.get(id)?.client;
  if (!victim)
    throw SqlError.of(
      'noSuchThread',
      `Unknown thread id: ${id}. KILL takes the CONNECTION_ID() of a connection to this router`,
    );
  if (victim.login.user !== killer.login.user) throw SqlError.of('notOwner', `You are not owner of thread ${id}`);
  if (victim === killer && queryOnly) throw SqlError.of('interrupted', 'Query execution was interrupted');
  victim.interrupted = true;
  const running = victim.links.all.filter(({ busy }) => busy);
  if (!queryOnly) victim.wire.destroy('it was killed');
  for (const { server, thread } of running) {
    try {
      await (await killer.links.to(server.name)).run(`KILL QUERY ${thread}`);
    } catch (error) {
      if (!SqlError.is(error, 'noSuchThread')) throw error;
    }
  }
}
