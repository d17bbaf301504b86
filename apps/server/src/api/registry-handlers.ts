import type { registryRoutes } from '@railswitch/contract';
import {
  browseTable,
  browseTables,
  cleanUpLeftovers,
  type Engine,
  listLeftovers,
  previewSpread,
} from '@railswitch/engine';
import type { Handlers } from './handler.ts';

export function registryHandlers({ registry, workflows }: Engine): Handlers<keyof typeof registryRoutes> {
  const knownJobs = () => workflows.ids();
  return {
    listServers: () => registry.servers(),
    addServer: ({ body }) => registry.addServer(body),
    probeUrl: ({ body }) => registry.probeUrl(body),
    getServer: ({ params }) => registry.server(params.name),
    editServer: ({ params, body }) => registry.editServer(params.name, body),
    removeServer: ({ params }) => registry.removeServer(params.name),
    probeServer: ({ params }) => registry.probeServer(params.name),
    listLeftovers: async ({ params }) => listLeftovers(await registry.endpoint(params.name), knownJobs),
    cleanUpLeftovers: async ({ params, body }) =>
      cleanUpLeftovers(await registry.endpoint(params.name), knownJobs, body.ids),

    listKeyspaces: () => registry.keyspaces(),
    addKeyspace: ({ body }) => registry.addKeyspace(body),
    getKeyspace: ({ params }) => registry.keyspace(params.name),
    editKeyspace: ({ params, body }) => registry.editKeyspace(params.name, body),
    removeKeyspace: ({ params }) => registry.removeKeyspace(params.name),
    listTables: ({ params }) => browseTables(registry, params.name),
    getTable: ({ params }) => browseTable(registry, params.name, params.table),
    previewSpread: ({ params, body }) => previewSpread(registry, params.name, body),
  };
}
