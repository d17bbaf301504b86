import { setTimeout as sleep } from 'node:timers/promises';
import { Problem, type Client, type State, type Workflow } from '@railswitch/contract';
import { exitCodes } from '../failure.ts';
import { printable } from '../output/text.ts';
import { statusView } from '../output/workflow-views.ts';

/** How long Railswitch may be away, as for a restart, before a wait gives up. */
const OUTAGE_MS = 60_000;
export const POLL_MS = 500;

/** The exit code once there is nothing left to wait for: by default, when only a person can take it further. */
export function outcome(workflow: Workflow, goal?: State): number | undefined {
  const { state, kind, options, verification, actions } = workflow;
  if (verification.state === 'running' && !['completed', 'aborted', 'failed'].includes(state)) return undefined;
  if (state === 'failed' || state === 'aborted') return state === goal ? 0 : exitCodes.workflowFailed;
  if (verification.state === 'mismatch' && state !== 'copying' && state !== 'verifying') return exitCodes.mismatch;
  if (state === goal || state === 'completed') return 0;
  if (goal) return undefined;
  const waitsInReady = state === 'ready' && (kind !== 'schema-change' || options.postponeCutOver);
  return waitsInReady || actions.includes('launch') ? 0 : undefined;
}

export interface WaitFlags {
  until?: State;
  timeout?: number;
}

/** Shows a workflow's progress on stderr until it has an outcome, which becomes the exit code. */
export async function waitFor(client: Client, first: Workflow, { until, timeout }: WaitFlags): Promise<Workflow> {
  const signal = timeout === undefined ? undefined : AbortSignal.timeout(timeout * 1000);
  const display = await progressDisplay();
  let workflow = first;
  try {
    for (let delay = 50; outcome(workflow, until) === undefined; delay = Math.min(delay * 2, POLL_MS)) {
      display.show(workflow);
      await sleep(delay, undefined, { signal });
      workflow = await throughOutage(() => client.getWorkflow({ params: { name: first.name }, signal }));
    }
  } catch (error) {
    if (!signal?.aborted) throw error;
  } finally {
    display.clear();
  }
  process.exitCode = outcome(workflow, until) ?? exitCodes.timedOut;
  if (process.exitCode === exitCodes.timedOut)
    console.error(`Stopped waiting after ${timeout} s. The workflow goes on.`);
  return workflow;
}

export async function throughOutage<T>(request: () => Promise<T>): Promise<T> {
  for (const deadline = Date.now() + OUTAGE_MS; ; await sleep(POLL_MS)) {
    try {
      return await request();
    } catch (error) {
      if (!(error instanceof Problem && error.code === 'unavailable') || Date.now() > deadline) throw error;
    }
  }
}

/** Live bars on a terminal; elsewhere a line for each new stage and each tenth of the copy. */
async function progressDisplay(): Promise<{ show(workflow: Workflow): void; clear(): void }> {
  // Some CI runners give a terminal of no size, in which bars would be clipped to nothing.
  if (process.stderr.isTTY && process.stderr.rows !== 0) {
    const { logUpdateStderr: draw } = await import('log-update');
    return { show: (workflow) => draw(statusView(workflow)), clear: () => draw.clear() };
  }
  let last = '';
  return {
    show({ state, stage, progress }) {
      const step = `${state} ${stage.replace(/[\d,.]+/g, '')} ${Math.floor(progress.percent / 10)}`;
      if (step !== last) console.error(`${state}, ${Math.floor(progress.percent)}% copied: ${printable(stage)}`);
      last = step;
    },
    clear() {},
  };
}
