import { setImmediate } from 'node:timers/promises';
import { roles, State, type Workflow, type WorkflowDetail } from '@railswitch/contract';
import type { Engine } from '@railswitch/engine';
import type { FastifyInstance } from 'fastify';
import { collectDefaultMetrics, Gauge, Registry } from 'prom-client';
import type { Gate } from './http/index.ts';

/** An ended workflow stays long enough for its last values to be scraped, and then stops costing series. */
const endedShownMs = 3600_000;

type Reading = (workflow: Workflow, pausesMs: number[], detail: WorkflowDetail) => number | null | undefined;

const seconds = (ms: number | null | undefined) => (ms === null || ms === undefined ? null : ms / 1000);

const readings: Record<string, [help: string, read: Reading]> = {
  lag_seconds: ['How far the following side is behind', ({ lagMs }) => seconds(lagMs)],
  progress_ratio: ['How much of the copy is done, from 0 to 1', ({ progress }) => progress.percent / 100],
  rows_copied: ['Rows copied so far', ({ progress }) => progress.rowsCopied],
  rows_estimated: ['Rows to copy in all', ({ progress }) => progress.rowsEstimated],
  rows_per_second: ['The copy rate', ({ progress }) => progress.rowsPerSecond],
  eta_seconds: ['The time that the copy still needs', ({ progress }) => progress.etaSeconds],
  throttle_ratio: ['The share of full speed that the throttle allows', ({ throttle }) => throttle.share],
  paused: ['1 while an operator has paused it', ({ paused }) => Number(paused)],
  blockers: ['Connections that hold it up', ({ blockers }) => blockers.length],
  differing_rows: ['Rows that the last verification found to differ', ({ verification }) => verification.differingRows],
  failed_attempts: [
    'Recent cut-overs and write switches that gave up',
    (_, __, { attempts }) => attempts.filter(({ succeeded }) => !succeeded).length,
  ],
  last_write_pause_seconds: ['How long its latest attempt held writes', (_, pauses) => seconds(pauses.at(-1))],
  longest_write_pause_seconds: [
    'The longest that a recent attempt held writes',
    (_, pauses) => seconds(pauses.toSorted((a, b) => a - b).at(-1)),
  ],
};

/** Built afresh for each scrape from the store, so every node gives the same answer and nothing goes stale. */
async function measure({ workflows, routing }: Engine): Promise<Registry> {
  const registry = new Registry();
  const gauge = (name: string, help: string, ...labelNames: string[]) =>
    new Gauge({ name: `railswitch_${name}`, help, labelNames, registers: [registry] });
  const all = await workflows.list();

  const counts = gauge('workflows', 'Workflows in the store', 'state');
  for (const state of State.options) counts.set({ state }, all.filter((workflow) => workflow.state === state).length);
  gauge('routers', 'Connected routers').set((await routing.routers()).length);

  const states = gauge('workflow_state', '1 for the state that it is in', 'workflow', 'kind', 'state');
  const switched = gauge('workflow_switched', '1 for a role that the target serves', 'workflow', 'kind', 'role');
  const gauges = Object.entries(readings).map(([name, [help, read]]) => ({
    read,
    values: gauge(`workflow_${name}`, help, 'workflow', 'kind'),
  }));
  for (const workflow of all.filter(({ endedAt }) => !endedAt || Date.parse(endedAt) > Date.now() - endedShownMs)) {
    // SQLite answers without yielding, and a long scrape must not lengthen a write pause.
    await setImmediate();
    // It may have been removed since it was listed.
    const detail = await workflows.detail(workflow.name).catch(() => undefined);
    if (!detail) continue;
    const labels = { workflow: workflow.name, kind: workflow.kind };
    states.set({ ...labels, state: workflow.state }, 1);
    for (const role of roles) switched.set({ ...labels, role }, Number(workflow.traffic[role] === 'target'));
    const pausesMs = detail.attempts.flatMap(({ pauseMs }) => pauseMs ?? []);
    for (const { read, values } of gauges) {
      const value = read(workflow, pausesMs, detail);
      if (typeof value === 'number') values.set(labels, value);
    }
  }
  return registry;
}

export function registerMetrics(app: FastifyInstance, engine: Engine, gate: Gate): void {
  const ofProcess = new Registry();
  collectDefaultMetrics({ register: ofProcess, eventLoopMonitoringPrecision: 100 });
  app.get('/metrics', { onRequest: gate.admit('viewer') }, async (_, reply) => {
    const text = await Registry.merge([await measure(engine), ofProcess]).metrics();
    return reply.type(ofProcess.contentType).send(text);
  });
}
