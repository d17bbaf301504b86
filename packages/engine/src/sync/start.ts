import { GtidSet } from '@railswitch/mysql';
import { settle } from '../async/index.ts';
import { type Checkpoint, type ServerLife, readLife, sameLife } from './checkpoint.ts';
import type { Host } from './host.ts';

export interface Start {
  positions: Map<string, GtidSet>;
  lives: Record<string, ServerLife>;
  /** Why the checkpoint no longer vouches for the targets' rows, if it does not. */
  doubt: string | null;
}

/** Where a stream begins on each server, and whether the servers are still the ones that its checkpoint knew. */
export async function findStart(
  host: Host,
  servers: string[],
  sources: string[],
  saved: Checkpoint | null,
): Promise<Start> {
  const start: Start = { positions: new Map(), lives: {}, doubt: null };
  await settle(
    servers.map(async (server) => {
      const isSource = sources.includes(server);
      if (isSource) await host.level(server);
      const { life, executed } = await host.sessions.use(server, readLife);
      const text = saved?.positions[server];
      const position = text === undefined ? executed : GtidSet.parse(text);
      const lostWrites = !isSource && !executed.contains(position);
      const earlier = saved?.lives[server];
      if (lostWrites) start.doubt = `${server} has lost writes`;
      else if (earlier && !sameLife(earlier, life)) start.doubt = `${server} has failed over or restarted`;
      else if (saved && isSource && text === undefined) start.doubt = `Part of the binlog of ${server} was passed over`;
      start.positions.set(server, lostWrites ? executed : position);
      start.lives[server] = life;
    }),
  );
  return start;
}
