import { Workflow } from '@railswitch/contract';
import { createRootRoute, createRoute, createRouter, type RouteComponent } from '@tanstack/react-router';
import { z } from 'zod';
import { AuditPage } from './access/audit-page.tsx';
import { TokensPage } from './access/tokens-page.tsx';
import { UsersPage } from './access/users-page.tsx';
import { WebhooksPage } from './access/webhooks-page.tsx';
import { KindPage } from './create/kind-page.tsx';
import { MovePage } from './create/move-page.tsx';
import { ReshardPage } from './create/reshard-page.tsx';
import { SchemaChangePage } from './create/schema-change-page.tsx';
import { KeyspacePage } from './keyspaces/keyspace-page.tsx';
import { KeyspacesPage } from './keyspaces/keyspaces-page.tsx';
import { OverviewPage } from './overview/overview-page.tsx';
import { ConnectPage } from './servers/connect-page.tsx';
import { ServerPage } from './servers/server-page.tsx';
import { ServersPage } from './servers/servers-page.tsx';
import { Crashed, NotFound, Root } from './shell/root.tsx';
import { TrafficPage } from './traffic/traffic-page.tsx';
import { WorkflowPage } from './workflow/workflow-page.tsx';

const root = createRootRoute({ component: Root, notFoundComponent: NotFound });

const page = <Path extends string>(path: Path, component: RouteComponent) =>
  createRoute({ getParentRoute: () => root, path, component });

/** A URL edited by hand still opens its page: a bad parameter is ignored. */
const lenient = <T extends z.ZodType>(schema: T) => schema.optional().catch(undefined);
const text = lenient(z.coerce.string<string>());

const creating = <Path extends string>(path: Path, component: RouteComponent) =>
  createRoute({ getParentRoute: () => root, path, component, validateSearch: z.object({ keyspace: text }) });

const overview = createRoute({
  getParentRoute: () => root,
  path: '/',
  component: OverviewPage,
  validateSearch: z.object({
    q: text,
    kind: lenient(Workflow.shape.kind),
    state: lenient(Workflow.shape.state),
    keyspace: text,
  }),
});

const workflow = createRoute({
  getParentRoute: () => root,
  path: '/workflows/$name',
  component: WorkflowPage,
  validateSearch: z.object({ tab: lenient(z.enum(['verification', 'attempts', 'plan', 'log', 'options'])) }),
  remountDeps: ({ params }) => params,
});

const routeTree = root.addChildren([
  overview,
  workflow,
  creating('/new', KindPage),
  creating('/new/schema-change', SchemaChangePage),
  creating('/new/move-tables', MovePage),
  creating('/new/reshard', ReshardPage),
  creating('/connect', ConnectPage),
  page('/servers', ServersPage),
  page('/servers/$name', ServerPage),
  page('/databases', KeyspacesPage),
  page('/databases/$name', KeyspacePage),
  page('/traffic', TrafficPage),
  page('/users', UsersPage),
  page('/tokens', TokensPage),
  page('/webhooks', WebhooksPage),
  page('/audit', AuditPage),
]);

export const makeRouter = () =>
  createRouter({ routeTree, defaultErrorComponent: Crashed, basepath: new URL(document.baseURI).pathname });

declare module '@tanstack/react-router' {
  interface Register {
    router: ReturnType<typeof makeRouter>;
  }
}
