import { z } from 'zod';
import { Name } from './names.ts';
import { Options } from './options.ts';
import { ByName, pageOf, Paging, type Route } from './route.ts';
import { Routing } from './routing.ts';
import { type Action, actionBodies, WorkflowRequest } from './workflow-request.ts';
import { ActionReply, LogEntry, Plan, Sample, State, Workflow, WorkflowDetail } from './workflow.ts';

export const WorkflowQuery = Paging.extend({
  search: z.string().trim().max(200).optional().describe('Text in its name, keyspaces, tables or SQL'),
  kind: Workflow.shape.kind.optional(),
  state: z
    .enum([...State.options, 'active', 'ended'])
    .optional()
    .describe('ended is completed or aborted; active is the rest'),
  keyspace: Name.optional(),
});
export type WorkflowQuery = z.infer<typeof WorkflowQuery>;

const LogQuery = z.object({
  after: z.coerce.number<number>().int().min(0).optional().describe('Only entries with a greater id'),
  limit: z.coerce.number<number>().int().min(1).max(10_000).optional(),
});

const action = <A extends Action>(name: A, summary: string) =>
  ({
    method: 'POST',
    path: `/workflows/:name/${name}`,
    summary,
    role: 'operator',
    params: ByName,
    body: actionBodies[name],
    reply: ActionReply,
  }) as const;

export const workflowRoutes = {
  listWorkflows: {
    method: 'GET',
    path: '/workflows',
    summary: 'List workflows, newest first',
    role: 'viewer',
    query: WorkflowQuery,
    reply: pageOf(Workflow),
  },
  createWorkflow: {
    method: 'POST',
    path: '/workflows',
    summary: 'Run the preflight checks and start a workflow',
    role: 'operator',
    body: WorkflowRequest,
    reply: Workflow,
    status: 201,
    idempotent: true,
  },
  planWorkflow: {
    method: 'POST',
    path: '/plans',
    summary: 'Show what a workflow would do, without starting it',
    role: 'operator',
    body: WorkflowRequest,
    reply: Plan,
    readOnly: true,
  },
  getWorkflow: {
    method: 'GET',
    path: '/workflows/:name',
    summary: 'Show a workflow',
    role: 'viewer',
    params: ByName,
    reply: Workflow,
  },
  getWorkflowDetail: {
    method: 'GET',
    path: '/workflows/:name/detail',
    summary: 'Show its plan, tables, shards, timeline and attempts',
    role: 'viewer',
    params: ByName,
    reply: WorkflowDetail,
  },
  getWorkflowLog: {
    method: 'GET',
    path: '/workflows/:name/log',
    summary: 'Read its log',
    role: 'viewer',
    params: ByName,
    query: LogQuery,
    reply: z.array(LogEntry),
  },
  getWorkflowSamples: {
    method: 'GET',
    path: '/workflows/:name/samples',
    summary: 'Read its copy rate, lag and throttling over time',
    role: 'viewer',
    params: ByName,
    reply: z.array(Sample),
  },
  editWorkflow: {
    method: 'PATCH',
    path: '/workflows/:name',
    summary: 'Change its options while it runs',
    role: 'operator',
    params: ByName,
    body: z.strictObject({ options: Options.partial() }),
    reply: Workflow,
  },
  removeWorkflow: {
    method: 'DELETE',
    path: '/workflows/:name',
    summary: 'Remove an ended workflow from the history',
    role: 'operator',
    params: ByName,
  },

  launch: action('launch', 'Start a workflow whose launch was postponed'),
  pause: action('pause', 'Stop copying and following for now'),
  resume: action('resume', 'Go on after a pause'),
  retry: action('retry', 'Go on from the last checkpoint after a failure'),
  verify: { ...action('verify', 'Compare the two sides'), status: 202 },
  repair: { ...action('repair', 'Sync the rows that differ, then verify again'), status: 202 },
  'cut-over': action('cut-over', 'Swap the changed tables in'),
  switch: action('switch', 'Send roles to the target'),
  reverse: action('reverse', 'Send roles back to the source'),
  abort: action('abort', 'Give up and remove what it made'),
  complete: action('complete', 'Retire the source and end the workflow'),
  revert: action('revert', 'Undo a completed schema change, keeping the writes made since'),

  getRouting: { method: 'GET', path: '/routing', summary: 'Show the routing rules', role: 'viewer', reply: Routing },
  removeRoutingRules: {
    method: 'DELETE',
    path: '/routing/:name',
    summary: "Remove an ended workflow's routing rules",
    role: 'operator',
    params: ByName,
    reply: Routing,
  },
} as const satisfies Record<string, Route>;
