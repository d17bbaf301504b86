import { randomBytes } from 'node:crypto';
import { type Plan, Problem, type WorkflowRequest, defaultOptions } from '@railswitch/contract';
import { Interrupted, asProblem } from './run/failures.ts';
import type { Planned } from '../kind/index.ts';
import { kindOf } from './kinds.ts';
import { Meter, plannedTables } from './state/meter.ts';
import type { WorkflowRecord } from './state/record.ts';
import { type Stored, nameTaken } from './state/repository.ts';
import { primaryOf } from './stages/stream-host.ts';
import type { Surroundings } from './surroundings.ts';
import { unverified } from './stages/verification.ts';
import { atRest, viewOf } from './state/view.ts';
import { type Fleet, watchedFleet } from '../sessions/index.ts';

/** Runs preflight with a fleet that `then` may keep; otherwise, and on failure, it is closed. */
async function preflight<T>(
  world: Surroundings,
  request: WorkflowRequest,
  inspectData: boolean,
  then: (planned: Planned<unknown>, id: string, fleet: Fleet) => Promise<T>,
): Promise<T> {
  const { registry, routing } = world;
  const id = randomBytes(4).toString('hex');
  const options = { ...defaultOptions, ...request.options };
  const sessions = watchedFleet(id, registry);
  try {
    if (options.readFrom) await primaryOf(options.readFrom, world, request);
    const planned = await kindOf(request).plan(
      request,
      { id, name: request.name, options, sessions, registry, routing },
      inspectData,
    );
    return await then(planned, id, sessions);
  } catch (error) {
    sessions.close(new Interrupted());
    throw asProblem(error);
  }
}

export function dryRun(world: Surroundings, request: WorkflowRequest): Promise<Plan> {
  return preflight(world, request, true, async ({ plan }, _, fleet) => {
    fleet.close(new Interrupted());
    return plan;
  });
}

function newRecord(id: string, request: WorkflowRequest, facts: unknown): WorkflowRecord {
  const options = { ...defaultOptions, ...request.options };
  return {
    id,
    name: request.name,
    request,
    options,
    createdAt: Date.now(),
    facts,
    traffic: { primary: 'source', replica: 'source', rdonly: 'source' },
    launched: !options.postponeLaunch,
    started: false,
    waited: false,
    prepared: false,
    copied: false,
    verification: unverified(),
    paused: false,
    error: null,
    ending: null,
    reverting: null,
    outcome: null,
    endedAt: null,
    retired: null,
    expired: null,
  };
}

/** Runs preflight and stores the workflow as this node's. The fleet's connections serve its first run. */
export async function create(world: Surroundings, request: WorkflowRequest): Promise<{ stored: Stored; fleet: Fleet }> {
  const { name } = request;
  if (await world.repository.exists(name)) throw nameTaken(name);
  if ((await world.routing.current()).rules.some((rule) => rule.workflow === name)) {
    throw new Problem(
      'already-exists',
      `An earlier workflow named ${name} still has routing rules. Choose another name.`,
    );
  }
  return preflight(world, request, false, async ({ facts, plan, claims: tables, keyspaces }, id, fleet) => {
    const record = newRecord(id, request, facts);
    const claims = { tables, keyspaces };
    const detail = {
      tables: plannedTables(plan),
      shards: [],
      attempts: [],
      timeline: [{ state: 'queued' as const, at: new Date().toISOString() }],
    };
    const situation = { record, kind: kindOf(request), following: false, attempting: false };
    const status = viewOf(situation, atRest(), new Meter(detail), Date.now());
    await world.repository.insert({
      name,
      id,
      created_at: record.createdAt,
      record: JSON.stringify(record),
      plan: JSON.stringify(plan),
      claims: JSON.stringify(claims),
      status: JSON.stringify(status),
      detail: JSON.stringify(detail),
      revision: status.revision,
      phase: 'queued',
    });
    world.emit({ type: 'workflow', workflow: status });
    return { stored: { record, checkpoint: null, claims, status, detail, epoch: 1 }, fleet };
  });
}
