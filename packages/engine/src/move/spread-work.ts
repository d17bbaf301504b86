import type { Shard } from '@railswitch/contract';
import { type Session, groupBy } from '@railswitch/mysql';
import { settle, shareOut } from '../async/index.ts';
import type { Connected } from './facts.ts';

/** Works on all servers at once, and on a few items of each at a time. Results come in the order of the items. */
export async function spread<T extends { server: string }, R>(
  { options }: Connected,
  items: T[],
  work: (item: T) => Promise<R>,
): Promise<R[]> {
  const workers = Array.from({ length: Math.min(options.threads, Math.floor(options.maxConnections / 3)) });
  const results = new Map<T, R>();
  const byServer = groupBy(items, ({ server }) => server);
  await settle(
    [...byServer.values()].map((group) =>
      shareOut(workers, group, async (_, item) => void results.set(item, await work(item))),
    ),
  );
  return items.map((item) => results.get(item)!);
}

/** `spread` over shards, each with a pooled connection to its primary. */
export function onShards<R>(
  context: Connected,
  shards: Shard[],
  work: (session: Session, shard: Shard) => Promise<R>,
): Promise<R[]> {
  const items = shards.map((shard) => ({ server: shard.primary, shard }));
  return spread(context, items, ({ server, shard }) => context.sessions.use(server, (session) => work(session, shard)));
}
