import { z } from 'zod';
import { Routing } from './routing.ts';
import { LogEntry, Sample, Workflow } from './workflow.ts';

export const Event = z.discriminatedUnion('type', [
  z.object({ type: z.literal('workflow'), workflow: Workflow }),
  z.object({ type: z.literal('workflow-removed'), name: z.string() }),
  z.object({ type: z.literal('log'), name: z.string(), entry: LogEntry }),
  z.object({ type: z.literal('sample'), name: z.string(), sample: Sample }),
  z.object({ type: z.literal('routing'), routing: Routing }),
  z.object({ type: z.literal('changed'), collection: z.enum(['servers', 'keyspaces', 'routers']) }),
  z.object({ type: z.literal('heartbeat') }),
]);
export type Event = z.infer<typeof Event>;
