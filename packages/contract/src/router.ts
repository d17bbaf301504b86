import { z } from 'zod';
import { Keyspace } from './keyspace.ts';
import { Role, Timestamp } from './names.ts';
import type { Route } from './route.ts';
import { ShardRule } from './routing.ts';
import { Tls } from './server.ts';

/** The websocket, under `apiPrefix`, on which a router gets `RouterNews` and sends `RouterReport`s. */
export const routerFeedPath = '/router/feed';

/** Either end of the feed takes this much silence for the other's death. Both speak every second. */
export const routerSilenceMs = 5000;

export const RouterAccount = z.strictObject({
  user: z.string().trim().min(1).max(32).describe('A MySQL account that exists on every server of its keyspaces'),
  password: z.string().max(256),
});
export type RouterAccount = z.infer<typeof RouterAccount>;

/** The rules that differ only in their table. */
export const RuleGroup = z.object({ keyspace: z.string(), role: Role, to: z.string(), tables: z.array(z.string()) });
export type RuleGroup = z.infer<typeof RuleGroup>;

export const ServerAddress = z.object({
  name: z.string(),
  host: z.string(),
  port: z.number(),
  tls: Tls,
  ca: z.string().nullable(),
});
export type ServerAddress = z.infer<typeof ServerAddress>;

/** All that a router needs to serve clients. It holds the accounts' passwords, but none of Railswitch's own. */
export const Topology = z.object({
  revision: z.number().describe('Grows with every change to anything here'),
  version: z.number().describe('The version of the routing rules'),
  servers: z.array(ServerAddress),
  keyspaces: z.array(Keyspace),
  rules: z.array(RuleGroup),
  shardRules: z.array(ShardRule),
  accounts: z.array(RouterAccount),
});
export type Topology = z.infer<typeof Topology>;

/** Asks routers to queue new work on the primaries of these tables, and to report when the old work has ended. */
export const Hold = z.object({
  id: z.string(),
  keyspaces: z.array(z.string()),
  tables: z.union([z.array(z.string()), z.literal('all')]),
  lastsMs: z.number().describe('A router ends the hold by itself after this long'),
});
export type Hold = z.infer<typeof Hold>;

export const RouterNews = z.object({
  topology: Topology.optional().describe('Sent first, and whenever it has changed'),
  holds: z.array(Hold),
  lagSeconds: z.record(z.string(), z.number().nullable()).describe('By replica; null where it is stopped or down'),
});
export type RouterNews = z.infer<typeof RouterNews>;

export const QueryRate = z.object({
  keyspace: z.string().max(64).describe('The keyspace that served the queries'),
  role: Role,
  workflow: z.string().max(64).nullable().describe('The reshard whose target shards served them, if any did'),
  perSecond: z.number(),
});
export type QueryRate = z.infer<typeof QueryRate>;

/** A statement that names several tables, with its values left out. */
export const SeenJoin = z.object({
  keyspace: z.string().max(64),
  tables: z.array(z.string().max(64)).max(64),
  sql: z.string().max(500),
});
export type SeenJoin = z.infer<typeof SeenJoin>;

export const RouterStatus = z.object({
  id: z.string().min(1).max(64),
  address: z.string().max(300).describe('Its host name and the port that it listens on'),
  embedded: z.boolean().describe('Whether it runs inside `railswitch serve`'),
  version: z.number().describe('The version of the routing rules that it follows'),
  connections: z.number(),
  held: z.number().describe('How many statements wait for a switch'),
  queries: z.array(QueryRate).max(400),
  startedAt: Timestamp,
});
export type RouterStatus = z.infer<typeof RouterStatus>;

export const RouterReport = z.object({
  status: RouterStatus,
  revision: z.number(),
  drained: z.array(z.string().max(64)).max(100).describe('The holds that no statement or transaction is left under'),
  joins: z.array(SeenJoin).max(50).describe('Those that it has not reported lately'),
});
export type RouterReport = z.infer<typeof RouterReport>;

const RouterUser = z.object({ user: z.string() });

export const routerRoutes = {
  listRouters: {
    method: 'GET',
    path: '/routers',
    summary: 'List the connected routers with their rule version and query rates',
    role: 'viewer',
    reply: z.array(RouterStatus),
  },
  listRouterUsers: {
    method: 'GET',
    path: '/router/users',
    summary: 'List the MySQL accounts that may connect through routers',
    role: 'viewer',
    reply: z.array(RouterUser),
  },
  addRouterUser: {
    method: 'POST',
    path: '/router/users',
    summary: 'Let a MySQL account connect through routers, or give its new password',
    role: 'admin',
    body: RouterAccount,
    reply: RouterUser,
    status: 201,
  },
  removeRouterUser: {
    method: 'DELETE',
    path: '/router/users/:user',
    summary: 'Shut a MySQL account out of the routers, ending its connections',
    role: 'admin',
    params: RouterAccount.pick({ user: true }),
  },
} as const satisfies Record<string, Route>;
