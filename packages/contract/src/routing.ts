import { z } from 'zod';
import { Shard } from './keyspace.ts';
import { Role } from './names.ts';

export const Rule = z.object({
  keyspace: z.string(),
  table: z.string(),
  role: Role,
  to: z.string().describe('The keyspace that serves the table for the role'),
  workflow: z.string(),
});
export type Rule = z.infer<typeof Rule>;

/** While a reshard runs, the shards that serve a role in place of the keyspace's own over the same ranges. */
export const ShardRule = z.object({ keyspace: z.string(), role: Role, shards: z.array(Shard), workflow: z.string() });
export type ShardRule = z.infer<typeof ShardRule>;

export const Routing = z.object({ version: z.number(), rules: z.array(Rule), shardRules: z.array(ShardRule) });
export type Routing = z.infer<typeof Routing>;
