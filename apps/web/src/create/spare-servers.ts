import type { Keyspace } from '@railswitch/contract';
import { useQuery } from '@tanstack/react-query';
import { read } from '../api/client.ts';
import { readersOf } from '../keyspaces/roles.ts';
import { namesOf } from '../ui/names.ts';

/** The servers that could take new data: no keyspace's replicas, and not this one's primaries. */
export function useSpareServers(keyspace: Keyspace): string[] {
  const servers = namesOf(useQuery(read('listServers')).data);
  const shards = useQuery(read('listKeyspaces')).data?.flatMap((other) => other.shards) ?? [];
  const busy = new Set([...readersOf(shards), ...keyspace.shards.map((shard) => shard.primary)]);
  return servers.filter((name) => !busy.has(name));
}
