import type { WorkflowRequest } from '@railswitch/contract';
import { recover } from '../traffic/index.ts';
import type { Context, TrafficKind } from '../kind/index.ts';
import { applyDdl } from './apply-ddl.ts';
import { abort, complete } from './ending.ts';
import type { Facts, Layout } from './facts.ts';
import { flowsFrom } from './flows.ts';
import { moveLayout, reshardLayout } from './plan/layout.ts';
import { plan } from './plan/plan.ts';
import { portsOf } from './switch/ports.ts';
import { rehearse } from './switch/rehearse.ts';
import { switchTraffic } from './switch/switch.ts';
import { nameStaged, prepare, stagingOf } from './targets.ts';

/** Both kinds move tables from one set of shards to another, and differ only in how they choose them. */
function kind<Request extends WorkflowRequest>(
  layoutOf: (request: Request, context: Context) => Promise<Layout>,
): TrafficKind<Request, Facts> {
  return {
    plan: async (request, context) => plan(context, await layoutOf(request, context)),
    prepare,
    copied: nameStaged,
    async flows(job) {
      const staged = new Set(job.facts.staged);
      return (await flowsFrom(job, job.facts, job.traffic.primary)).map((flow) =>
        staged.has(flow.name) ? { ...flow, targets: flow.targets.map((place) => stagingOf(job, place)) } : flow,
      );
    },
    recover: (job) => recover(portsOf(job)),
    unsettled: ({ switching }) => switching,
    rehearse,
    switch: switchTraffic,
    applyDdl,
    abort,
    complete,
  };
}

export const moveTables = kind(moveLayout);
export const reshard = kind(reshardLayout);
