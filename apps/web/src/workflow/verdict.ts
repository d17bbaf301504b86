import { hasEnded, roles, type Workflow } from '@railswitch/contract';
import type { Tone } from '../theme.ts';
import { count, duration, percent } from '../ui/format.ts';
import type { Result } from '../ui/result-icon.tsx';
import { stateLabels } from './words.ts';

interface Condition {
  label: string;
  result: Result;
  detail: string;
}

export const allSwitched = ({ kind, traffic }: Workflow) =>
  kind !== 'schema-change' && roles.every((role) => traffic[role] === 'target');

function copied({ state, progress }: Workflow): Omit<Condition, 'label'> {
  if (state === 'queued') return { result: 'wait', detail: 'Not started' };
  if (state === 'copying' || (state === 'failed' && progress.percent < 100))
    return { result: 'wait', detail: `${percent(progress.percent)} so far` };
  return { result: 'pass', detail: progress.rowsCopied === 0 ? 'Nothing to copy' : count(progress.rowsCopied, 'row') };
}

function caughtUp({ state, paused, lagMs, options }: Workflow): Omit<Condition, 'label'> {
  if (paused || state === 'failed') return { result: 'warn', detail: 'Not following changes' };
  if (state === 'queued' || state === 'copying') return { result: 'wait', detail: 'After the copy' };
  if (lagMs === null) return { result: 'wait', detail: 'Lag not yet measured' };
  return { result: lagMs <= options.cutOverThresholdMs ? 'pass' : 'warn', detail: `${duration(lagMs)} behind` };
}

function verified({ verification }: Workflow): Omit<Condition, 'label'> {
  switch (verification.state) {
    case 'none':
      return { result: 'wait', detail: 'After catching up' };
    case 'running':
      return { result: 'wait', detail: `${percent(verification.percent)} compared` };
    case 'mismatch':
      return { result: 'fail', detail: `${count(verification.differingRows, 'row')} different` };
    case 'match':
      return verification.old
        ? { result: 'warn', detail: 'Matched over a day ago' }
        : { result: 'pass', detail: verification.rowsCompared === 0 ? 'Nothing to compare' : 'Every row matches' };
  }
}

/** What must hold before a switch or cut-over. */
export function readiness(workflow: Workflow): Condition[] {
  const { length } = workflow.blockers;
  const unblocked: Condition = {
    label: 'Unblocked',
    result: length ? 'warn' : 'pass',
    detail: length ? `${count(length, 'connection')} blocking` : 'No blocker seen',
  };
  return [
    { label: 'Copied', ...copied(workflow) },
    { label: 'Caught up', ...caughtUp(workflow) },
    { label: 'Verified', ...verified(workflow) },
    unblocked,
  ];
}

function whatIsLeft({ traffic }: Workflow): string {
  if (traffic.primary === 'target') return ' reads';
  return traffic.replica === 'target' && traffic.rdonly === 'target' ? ' writes' : '';
}

interface Verdict {
  tone: Tone;
  /** For a badge. */
  label: string;
  headline: string;
}

/** The answer to "is it safe to switch?". It is green only when every condition passes and the API allows the step. */
export function verdict(workflow: Workflow): Verdict {
  const { state, kind, actions } = workflow;
  const verb = kind === 'schema-change' ? 'cut over' : 'switch';
  const say = (tone: Tone, label: string, headline = label) => ({ tone, label, headline });

  if (state === 'completed') return workflow.reverted ? say('gray', 'Reverted') : say('green', 'Completed');
  if (state === 'aborted') return say('gray', 'Aborted');
  if (state === 'failed') return say('red', 'Failed');
  if (workflow.verification.state === 'mismatch')
    return say('red', 'Data differs', `Not safe to ${verb}: the data differs`);
  if (workflow.blockers.length > 0) {
    const who = count(workflow.blockers.length, 'connection');
    const onlyTheWayBack = state === 'ready' && workflow.traffic.primary === 'target';
    return say('yellow', 'Blocked', onlyTheWayBack ? `${who} would block a reverse` : `Blocked by ${who}`);
  }
  if (workflow.paused) return say('yellow', 'Paused');
  if (actions.includes('launch')) return say('yellow', 'Awaiting launch');
  if (state === 'switching') return say('indigo', kind === 'schema-change' ? 'Cutting over' : 'Switching');
  if (state !== 'ready')
    return say(state === 'queued' ? 'gray' : 'indigo', stateLabels[state], `Not ready to ${verb} yet`);

  const unmet = readiness(workflow).find(({ result }) => result !== 'pass');
  if (unmet)
    return say(
      'yellow',
      'Not ready',
      `Wait before you ${allSwitched(workflow) ? 'complete' : verb}: ${unmet.detail.toLowerCase()}`,
    );
  if (allSwitched(workflow) && actions.includes('complete')) return say('green', 'Safe to complete');
  return actions.includes('switch') || actions.includes('cut-over')
    ? say('green', `Safe to ${verb}${whatIsLeft(workflow)}`)
    : say('yellow', 'Waiting', `Not ready to ${verb} yet`);
}

export const keepsOldTables = ({ retainedUntil }: Workflow, now: number) =>
  retainedUntil !== null && Date.parse(retainedUntil) > now;

/** How urgently it wants a person: 0 is not at all. */
export function urgency(workflow: Workflow): number {
  if (hasEnded(workflow)) return 0;
  const levels = { red: 3, yellow: 2, green: 1, indigo: 0, gray: 0 };
  return Math.max(levels[verdict(workflow).tone], workflow.warnings.length > 0 ? 2 : 0);
}

export const needsAttention = (workflow: Workflow) => urgency(workflow) > 0;
