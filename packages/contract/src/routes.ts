import { accessRoutes } from './access-routes.ts';
import { registryRoutes } from './registry-routes.ts';
import { routerRoutes } from './router.ts';
import { workflowRoutes } from './workflow-routes.ts';

/** The whole API, by operation id. A workflow's actions go by their own names. */
export const routes = { ...workflowRoutes, ...registryRoutes, ...routerRoutes, ...accessRoutes };
export type Routes = typeof routes;
export type RouteName = keyof Routes;
