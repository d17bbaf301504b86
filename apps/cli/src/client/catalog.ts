import type { Reply, RouteName } from '@railswitch/contract';
import {
  keyspaceRow,
  keyspaceView,
  probeView,
  routingView,
  serverRow,
  spreadView,
  tableRow,
} from '../output/registry-views.ts';
import { count, fields, paragraphs, printable, table } from '../output/text.ts';
import { detailView, logLine, planView, workflowRow, workflowView } from '../output/workflow-views.ts';

/** How a route appears as a command. Its path parameters are arguments, and its other fields flags. */
export interface Entry<R = never> {
  words: `${keyof typeof groups} ${string}`;
  /** Body fields that are arguments too. */
  args?: string[];
  /** By default a list is a table, and an object one line for each field. */
  view?: (reply: R) => string;
  /** Its reply is a workflow that may be waited for. */
  waits?: true;
}

export const groups = {
  workflow: 'Plan, start, watch and steer schema changes, moves and reshards',
  server: 'Add and check MySQL servers',
  keyspace: 'Name the databases on those servers',
  routing: 'See where traffic goes, and manage routers and their accounts',
  user: 'Manage who may sign in to the dashboard',
  token: 'Manage API tokens',
  webhook: 'Manage webhooks',
  audit: 'See who did what',
};

const page = (rows: object[], total: number) =>
  paragraphs(table(rows), total > rows.length ? `${rows.length} of ${total}; --offset and --limit show more.` : '');
const action = (name: string) => ({ words: `workflow ${name}`, view: workflowView }) as const;
const longAction = (name: string) => ({ ...action(name), waits: true }) as const;

/** Every route has an entry, so a new one does not compile until the command line has it too. */
export const catalog: { [N in RouteName]: Entry<Reply<N>> | 'for browsers' } = {
  listWorkflows: { words: 'workflow list', view: ({ items, total }) => page(items.map(workflowRow), total) },
  planWorkflow: { words: 'workflow plan', args: ['name'], view: planView },
  createWorkflow: { ...longAction('create'), args: ['name'] },
  getWorkflow: longAction('show'),
  getWorkflowDetail: { words: 'workflow detail', view: detailView },
  getWorkflowLog: { words: 'workflow log', view: (entries) => entries.map(logLine).join('\n') },
  getWorkflowSamples: { words: 'workflow samples' },
  editWorkflow: longAction('edit'),
  launch: longAction('launch'),
  pause: action('pause'),
  resume: longAction('resume'),
  retry: longAction('retry'),
  verify: longAction('verify'),
  repair: longAction('repair'),
  'cut-over': longAction('cut-over'),
  switch: longAction('switch'),
  reverse: longAction('reverse'),
  complete: longAction('complete'),
  abort: action('abort'),
  revert: longAction('revert'),
  removeWorkflow: { words: 'workflow remove' },

  listServers: { words: 'server list', view: (servers) => table(servers.map(serverRow)) },
  probeUrl: { words: 'server probe', args: ['url'], view: probeView },
  addServer: { words: 'server add', args: ['name', 'url'] },
  getServer: { words: 'server show' },
  probeServer: { words: 'server check', view: probeView },
  editServer: { words: 'server edit' },
  removeServer: { words: 'server remove' },
  listLeftovers: { words: 'server leftovers' },
  cleanUpLeftovers: {
    words: 'server clean-up',
    view: ({ removed, kept }) => paragraphs(`Removed ${removed.length}, kept ${kept.length}.`, table(kept)),
  },

  listKeyspaces: { words: 'keyspace list', view: (keyspaces) => table(keyspaces.map(keyspaceRow)) },
  addKeyspace: { words: 'keyspace add', args: ['name'], view: keyspaceView },
  getKeyspace: { words: 'keyspace show', view: keyspaceView },
  editKeyspace: { words: 'keyspace edit', view: keyspaceView },
  removeKeyspace: { words: 'keyspace remove' },
  listTables: { words: 'keyspace tables', view: (tables) => table(tables.map(tableRow)) },
  getTable: { words: 'keyspace table', view: (found) => paragraphs(fields(tableRow(found)), printable(found.create)) },
  previewSpread: { words: 'keyspace spread', view: spreadView },

  getRouting: { words: 'routing show', view: routingView },
  removeRoutingRules: { words: 'routing remove', view: routingView },
  listRouters: {
    words: 'routing routers',
    view: (routers) =>
      table(
        routers.map(({ queries, ...router }) => ({
          ...router,
          queries: `${count(queries.reduce((sum, { perSecond }) => sum + perSecond, 0))}/s`,
        })),
      ),
  },
  listRouterUsers: { words: 'routing users' },
  addRouterUser: { words: 'routing add-user', args: ['user'] },
  removeRouterUser: { words: 'routing remove-user' },

  signIn: 'for browsers',
  signOut: 'for browsers',
  changePassword: 'for browsers',
  listUsers: { words: 'user list' },
  addUser: { words: 'user add', args: ['name'] },
  editUser: { words: 'user edit' },
  removeUser: { words: 'user remove' },

  whoAmI: { words: 'token whoami' },
  listTokens: { words: 'token list' },
  addToken: { words: 'token add', args: ['name'] },
  revokeToken: { words: 'token revoke' },

  listWebhooks: { words: 'webhook list' },
  addWebhook: { words: 'webhook add', args: ['name', 'url'] },
  testWebhook: { words: 'webhook test' },
  listDeliveries: { words: 'webhook deliveries' },
  removeWebhook: { words: 'webhook remove' },

  listAudit: {
    words: 'audit list',
    view: ({ items, total }) =>
      page(
        items.map(({ at, actor, address, action: did, target, outcome }) => ({
          at,
          actor,
          address,
          action: did,
          target,
          outcome,
        })),
        total,
      ),
  },
};
