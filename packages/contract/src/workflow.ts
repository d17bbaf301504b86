import { z } from 'zod';
import { Side, Timestamp } from './names.ts';
import { Options } from './options.ts';
import { Check, ProblemBody } from './problem.ts';
import { Action, WorkflowRequest } from './workflow-request.ts';

export const State = z.enum([
  'queued',
  'copying',
  'catching-up',
  'verifying',
  'ready',
  'switching',
  'completed',
  'aborted',
  'failed',
]);
export type State = z.infer<typeof State>;

export const Progress = z.object({
  rowsCopied: z.number(),
  rowsEstimated: z.number(),
  percent: z.number(),
  rowsPerSecond: z.number(),
  etaSeconds: z.number().nullable(),
});
export type Progress = z.infer<typeof Progress>;

export const Traffic = z.object({ primary: Side, replica: Side, rdonly: Side });
export type Traffic = z.infer<typeof Traffic>;

const Cells = z.record(z.string(), z.string().nullable());
export const Difference = z.object({
  table: z.string(),
  key: z.string(),
  kind: z.enum(['missing', 'extra', 'changed']),
  source: Cells.nullable(),
  target: Cells.nullable(),
});
export type Difference = z.infer<typeof Difference>;

export const Verification = z.object({
  state: z.enum(['none', 'running', 'match', 'mismatch']),
  differingRows: z.number().describe('Missing, extra and changed rows together'),
  missingRows: z.number(),
  extraRows: z.number(),
  changedRows: z.number(),
  rowsCompared: z.number(),
  percent: z.number(),
  finishedAt: Timestamp.nullable(),
  old: z.boolean().describe('It finished more than a day ago'),
  samples: z.array(Difference),
});
export type Verification = z.infer<typeof Verification>;

export const Blocker = z.object({
  server: z.string(),
  connectionId: z.number(),
  user: z.string(),
  host: z.string(),
  ageSeconds: z.number(),
  statement: z.string().nullable(),
  table: z.string(),
});
export type Blocker = z.infer<typeof Blocker>;

/** One try at a cut-over or a write switch. */
export const Attempt = z.object({
  at: Timestamp,
  action: Action,
  succeeded: z.boolean(),
  reason: z.string().nullable(),
  pauseMs: z.number().nullable().describe('How long writes were held; null when they never were'),
  steps: z.array(z.object({ name: z.string(), durationMs: z.number() })),
});
export type Attempt = z.infer<typeof Attempt>;

export const Workflow = z.object({
  name: z.string(),
  kind: z.enum(['schema-change', 'move-tables', 'reshard']),
  request: WorkflowRequest,
  state: State,
  stage: z.string().describe('What it is doing or waiting for, in words'),
  paused: z.boolean(),
  progress: Progress,
  lagMs: z.number().nullable(),
  traffic: Traffic,
  verification: Verification,
  throttle: z.object({
    share: z.number().describe('From 0, stopped, to 1, full speed'),
    reason: z.string().nullable(),
  }),
  blockers: z.array(Blocker),
  warnings: z.array(z.string()),
  options: Options,
  actions: z.array(Action).describe('What is allowed now'),
  refusals: z.partialRecord(Action, z.string()).describe("Why each of the kind's other actions is not allowed"),
  error: ProblemBody.nullable(),
  reverted: z.boolean(),
  retainedUntil: Timestamp.nullable().describe('When its retired tables are dropped'),
  createdAt: Timestamp,
  endedAt: Timestamp.nullable(),
  revision: z.number().describe('Grows with every change, so that a late copy can be told from a newer one'),
});
export type Workflow = z.infer<typeof Workflow>;

export const hasEnded = ({ state }: Workflow): boolean => state === 'completed' || state === 'aborted';

/** The reply to an action; a dry run changes nothing and lists the steps that it would take. */
export const ActionReply = Workflow.extend({
  dryRun: z.object({ steps: z.array(z.string()), warnings: z.array(z.string()) }).optional(),
});
export type ActionReply = z.infer<typeof ActionReply>;

export const Plan = z.object({
  method: z.enum(['instant', 'copy']),
  tables: z.array(
    z.object({
      name: z.string(),
      operation: z.enum(['alter', 'create', 'drop', 'move']),
      rowsEstimated: z.number(),
      bytesEstimated: z.number(),
      sql: z.string().nullable().describe('The ALTER that will run'),
      before: z.string().nullable(),
      after: z.string().nullable(),
    }),
  ),
  estimatedSeconds: z.number(),
  estimatedBytes: z.number().describe('Disk space needed'),
  risks: z.array(z.string()).describe('What in the data would make it fail'),
  revertNotes: z.array(z.string()).describe('What makes it hard to revert'),
  checks: z.array(Check),
});
export type Plan = z.infer<typeof Plan>;

/** The parts of a workflow that grow with its size or age. */
export const WorkflowDetail = z.object({
  plan: Plan,
  tables: z.array(Progress.extend({ name: z.string() })),
  shards: z.array(
    z.object({
      side: Side,
      range: z.string(),
      server: z.string(),
      rowsCopied: z.number(),
      percent: z.number(),
      lagMs: z.number().nullable(),
    }),
  ),
  timeline: z.array(z.object({ state: State, at: Timestamp })),
  attempts: z.array(Attempt),
});
export type WorkflowDetail = z.infer<typeof WorkflowDetail>;

export const LogEntry = z.object({
  id: z.number(),
  at: Timestamp,
  level: z.enum(['info', 'warn', 'error']),
  message: z.string(),
  durationMs: z.number().nullable(),
});
export type LogEntry = z.infer<typeof LogEntry>;

export const Sample = z.object({
  at: Timestamp,
  rowsPerSecond: z.number(),
  lagMs: z.number().nullable(),
  throttleShare: z.number(),
});
export type Sample = z.infer<typeof Sample>;
