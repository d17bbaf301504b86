import { SqlError } from '../protocol/index.ts';
import type { Client } from './client.ts';
import type { Interruption, Kill } from './context.ts';

/** KILL by the router's connection id, for connections of the same account. */
export async function kill(killer: Client, id: number, queryOnly: boolean): Promise<void> {
  if (id === killer.id && queryOnly) throw SqlError.of('interrupted', 'Query execution was interrupted');
  const running = await killer.context.router.interrupt({ id, user: killer.login.user, queryOnly });
  if (running === 'unknown')
    throw SqlError.of(
      'noSuchThread',
      `Unknown thread id: ${id}. KILL takes the CONNECTION_ID() of a connection to this router`,
    );
  if (running === 'foreign') throw SqlError.of('notOwner', `You are not owner of thread ${id}`);
  if (running === 'silent') throw SqlError.of('internal', `The router's worker that has thread ${id} did not answer`);
  for (const { server, thread } of running) {
    try {
      await (await killer.links.to(server)).run(`KILL QUERY ${thread}`);
    } catch (error) {
      if (!SqlError.is(error, 'noSuchThread')) throw error;
    }
  }
}

/** The part of a KILL that falls to the victim's worker. */
export function interrupt(victim: Client | undefined, { user, queryOnly }: Kill): Interruption {
  if (!victim) return 'unknown';
  if (victim.login.user !== user) return 'foreign';
  victim.interrupted = true;
  const running = victim.links.all.filter(({ busy }) => busy);
  if (!queryOnly) victim.wire.destroy('it was killed');
  return running.map(({ server, thread }) => ({ server: server.name, thread }));
}
