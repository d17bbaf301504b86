import { z } from 'zod';
import { Keyspace } from './keyspace.ts';
import { Name } from './names.ts';
import { ByName, type Route } from './route.ts';
import { Spread, SpreadRequest, TableDetail, TableSummary } from './schema-browser.ts';
import { CleanedUp, CleanUp, Connection, Leftover, NewServer, Probe, Server, ServerChange } from './server.ts';

export const KeyspaceChange = z.strictObject({
  shards: Keyspace.shape.shards.optional(),
  shardKeys: Keyspace.shape.shardKeys.unwrap().optional(),
  referenceTables: Keyspace.shape.referenceTables.unwrap().optional(),
});
export type KeyspaceChange = z.infer<typeof KeyspaceChange>;

export const registryRoutes = {
  listServers: { method: 'GET', path: '/servers', summary: 'List the servers', role: 'viewer', reply: z.array(Server) },
  addServer: {
    method: 'POST',
    path: '/servers',
    summary: 'Add a server, once its account can sign in',
    role: 'admin',
    body: NewServer,
    reply: Server,
    status: 201,
    idempotent: true,
  },
  probeUrl: {
    method: 'POST',
    path: '/probes',
    summary: 'Check a connection URL before adding it',
    role: 'admin',
    body: Connection,
    reply: Probe,
    readOnly: true,
  },
  getServer: {
    method: 'GET',
    path: '/servers/:name',
    summary: 'Show a server',
    role: 'viewer',
    params: ByName,
    reply: Server,
  },
  editServer: {
    method: 'PATCH',
    path: '/servers/:name',
    summary: "Change a server's address, credentials or TLS",
    role: 'admin',
    params: ByName,
    body: ServerChange,
    reply: Server,
  },
  removeServer: {
    method: 'DELETE',
    path: '/servers/:name',
    summary: 'Forget a server that nothing uses',
    role: 'admin',
    params: ByName,
  },
  probeServer: {
    method: 'GET',
    path: '/servers/:name/probe',
    summary: 'Check a server, and list its databases and replicas',
    role: 'viewer',
    params: ByName,
    reply: Probe,
  },
  listLeftovers: {
    method: 'GET',
    path: '/servers/:name/leftovers',
    summary: 'List what workflows unknown to the store left on a server',
    role: 'viewer',
    params: ByName,
    reply: z.array(Leftover),
  },
  cleanUpLeftovers: {
    method: 'POST',
    path: '/servers/:name/leftovers/clean-up',
    summary: 'Remove leftovers',
    role: 'admin',
    params: ByName,
    body: CleanUp,
    reply: CleanedUp,
  },

  listKeyspaces: {
    method: 'GET',
    path: '/keyspaces',
    summary: 'List the keyspaces',
    role: 'viewer',
    reply: z.array(Keyspace),
  },
  addKeyspace: {
    method: 'POST',
    path: '/keyspaces',
    summary: 'Add a keyspace',
    role: 'operator',
    body: Keyspace.strict(),
    reply: Keyspace,
    status: 201,
    idempotent: true,
  },
  getKeyspace: {
    method: 'GET',
    path: '/keyspaces/:name',
    summary: 'Show a keyspace',
    role: 'viewer',
    params: ByName,
    reply: Keyspace,
  },
  editKeyspace: {
    method: 'PATCH',
    path: '/keyspaces/:name',
    summary: "Change a keyspace's shards or shard keys",
    role: 'operator',
    params: ByName,
    body: KeyspaceChange,
    reply: Keyspace,
  },
  removeKeyspace: {
    method: 'DELETE',
    path: '/keyspaces/:name',
    summary: 'Forget a keyspace; its data stays',
    role: 'operator',
    params: ByName,
  },
  listTables: {
    method: 'GET',
    path: '/keyspaces/:name/tables',
    summary: "List a keyspace's tables with their sizes and columns",
    role: 'viewer',
    params: ByName,
    reply: z.array(TableSummary),
  },
  getTable: {
    method: 'GET',
    path: '/keyspaces/:name/tables/:table',
    summary: 'Show a table with its CREATE statement',
    role: 'viewer',
    params: z.object({ name: Name, table: z.string().min(1).max(64) }),
    reply: TableDetail,
  },
  previewSpread: {
    method: 'POST',
    path: '/keyspaces/:name/spread',
    summary: "Preview from a sample how a table's rows would spread over ranges",
    role: 'operator',
    params: ByName,
    body: SpreadRequest,
    reply: Spread,
    readOnly: true,
  },
} as const satisfies Record<string, Route>;
