import type { Action, ActionBody, routerRoutes, workflowRoutes } from '@railswitch/contract';
import type { Engine } from '@railswitch/engine';
import type { Handlers } from './handler.ts';
import { searchWorkflows } from './workflow-search.ts';

export function workflowHandlers({
  workflows,
  routing,
}: Engine): Handlers<keyof typeof workflowRoutes | keyof typeof routerRoutes> {
  const act =
    <A extends Action>(action: A) =>
    ({ params, body }: { params: { name: string }; body: ActionBody<A> }) =>
      workflows.act(params.name, action, body);

  return {
    listWorkflows: async ({ query }) => searchWorkflows(await workflows.list(), query),
    createWorkflow: ({ body }) => workflows.create(body),
    planWorkflow: ({ body }) => workflows.plan(body),
    getWorkflow: ({ params }) => workflows.get(params.name),
    getWorkflowDetail: ({ params }) => workflows.detail(params.name),
    getWorkflowLog: ({ params, query }) => workflows.log(params.name, query),
    getWorkflowSamples: ({ params }) => workflows.samples(params.name),
    editWorkflow: ({ params, body }) => workflows.setOptions(params.name, body.options),
    removeWorkflow: ({ params }) => workflows.remove(params.name),

    launch: act('launch'),
    pause: act('pause'),
    resume: act('resume'),
    retry: act('retry'),
    verify: act('verify'),
    repair: act('repair'),
    'cut-over': act('cut-over'),
    switch: act('switch'),
    reverse: act('reverse'),
    abort: act('abort'),
    complete: act('complete'),
    revert: act('revert'),

    getRouting: () => routing.current(),
    removeRoutingRules: ({ params }) => workflows.removeRules(params.name).then(() => routing.current()),

    listRouters: () => routing.routers(),
    listRouterUsers: () => routing.accounts.list(),
    addRouterUser: ({ body }) => routing.accounts.save(body).then(() => ({ user: body.user })),
    removeRouterUser: ({ params }) => routing.accounts.remove(params.user),
  };
}
