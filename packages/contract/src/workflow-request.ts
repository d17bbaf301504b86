import { z } from 'zod';
import { Range, Shard } from './keyspace.ts';
import { Identifier, Name, Role } from './names.ts';
import { Options } from './options.ts';

const common = { name: Name, options: Options.partial().default({}) };

export const SchemaChangeRequest = z.strictObject({
  kind: z.literal('schema-change'),
  ...common,
  keyspace: Name,
  sql: z.string().min(1, 'it is empty. Give at least one statement').max(1_000_000),
  declarative: z.boolean().default(false).describe('The SQL holds the CREATE TABLE statements that are wanted'),
});
export type SchemaChangeRequest = z.infer<typeof SchemaChangeRequest>;

export const MoveTablesRequest = z.strictObject({
  kind: z.literal('move-tables'),
  ...common,
  source: Name,
  target: Name,
  tables: z.union([z.literal('all'), z.array(Identifier).min(1).max(20_000)], 'give a list of tables, or "all"'),
  exclude: z.array(Identifier).default([]).describe('Tables that stay when tables is "all"'),
});
export type MoveTablesRequest = z.infer<typeof MoveTablesRequest>;

export const ReshardRequest = z.strictObject({
  kind: z.literal('reshard'),
  ...common,
  keyspace: Name,
  sourceShards: z.array(Range).min(1),
  targetShards: z.array(Shard).min(1).max(1024),
});
export type ReshardRequest = z.infer<typeof ReshardRequest>;

export const WorkflowRequest = z.discriminatedUnion('kind', [SchemaChangeRequest, MoveTablesRequest, ReshardRequest]);
export type WorkflowRequest = z.infer<typeof WorkflowRequest>;

const Empty = z.strictObject({});
const Force = z.boolean().default(false).describe('Kill the connections that block it');
const SwitchBody = z.strictObject({
  roles: z.array(Role).min(1).optional().describe('All roles when left out'),
  dryRun: z.boolean().default(false),
  force: Force,
});

/** Every action with the body that it takes. */
export const actionBodies = {
  launch: Empty,
  pause: Empty,
  resume: Empty,
  retry: Empty,
  verify: Empty,
  repair: Empty,
  'cut-over': z.strictObject({ force: Force }),
  switch: SwitchBody,
  reverse: SwitchBody,
  abort: z.strictObject({ keepData: z.boolean().default(false).describe('Leave the copied tables on the target') }),
  complete: z.strictObject({
    dropSource: z.boolean().default(false).describe('Drop the source tables, not retire them'),
  }),
  revert: z.strictObject({ force: Force }),
};
export type Action = keyof typeof actionBodies;
export type ActionBody<A extends Action> = z.infer<(typeof actionBodies)[A]>;
export const actions = Object.keys(actionBodies) as [Action, ...Action[]];
export const Action = z.enum(actions);
