import { z } from 'zod';
import { Identifier, Name } from './names.ts';

export const Range = z
  .string()
  .trim()
  .toLowerCase()
  .regex(/^([0-9a-f]{2})*-([0-9a-f]{2})*$/, 'a range is "-" or hex bounds such as "-80" or "80-c0"');

export const Shard = z.strictObject({
  range: Range,
  database: Identifier,
  primary: Name,
  replica: z.array(Name).default([]),
  rdonly: z.array(Name).default([]),
});
export type Shard = z.infer<typeof Shard>;

export const ShardKey = z.strictObject({
  column: Identifier,
  function: z.enum(['hash', 'xxhash', 'binary_md5', 'numeric']),
});
export type ShardKey = z.infer<typeof ShardKey>;

export const Keyspace = z.object({
  name: Name,
  shards: z.array(Shard).min(1).max(1024),
  shardKeys: z.record(z.string(), ShardKey).default({}),
  referenceTables: z.array(Identifier).default([]).describe('Small tables kept whole on every shard'),
});
export type Keyspace = z.infer<typeof Keyspace>;
