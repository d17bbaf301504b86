import { z } from 'zod';
import { Range, ShardKey } from './keyspace.ts';
import { Identifier } from './names.ts';

export const TableSummary = z.object({
  name: z.string(),
  rowsEstimated: z.number().describe('On all shards together'),
  bytes: z.number(),
  columns: z.array(z.object({ name: z.string(), type: z.string(), nullable: z.boolean(), primary: z.boolean() })),
});
export type TableSummary = z.infer<typeof TableSummary>;

export const TableDetail = TableSummary.extend({ create: z.string().describe('SHOW CREATE TABLE') });
export type TableDetail = z.infer<typeof TableDetail>;

export const SpreadRequest = z.strictObject({
  ranges: z.array(Range).min(1).max(1024),
  table: Identifier,
  shardKey: ShardKey.optional().describe("The keyspace's own for the table when left out"),
});
export type SpreadRequest = z.infer<typeof SpreadRequest>;

export const Spread = z.object({
  sampled: z.number(),
  outside: z.number().describe('Sampled rows that fall in none of the ranges'),
  ranges: z.array(
    z.object({
      range: z.string(),
      sampled: z.number(),
      share: z.number().describe('From 0 to 1'),
      rowsEstimated: z.number(),
    }),
  ),
});
export type Spread = z.infer<typeof Spread>;
