import { roles, type Role, type Shard } from '@railswitch/contract';

/** The servers that the shards name for reads. */
export const readersOf = (shards: Shard[]) => [
  ...new Set(shards.flatMap(({ replica, rdonly }) => [...replica, ...rdonly])),
];

/** The roles in which a server serves any of the shards. */
export const rolesOf = (server: string, shards: Shard[]): Role[] =>
  roles.filter((role) => shards.some((shard) => [shard[role]].flat().includes(server)));
