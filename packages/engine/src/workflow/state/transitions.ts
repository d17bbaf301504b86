import { type Action, type Role, type Side, type State, roles } from '@railswitch/contract';
import type { AnyKind } from '../kinds.ts';
import { type WorkflowRecord, differingRows, hasEnded } from './record.ts';

/** The stored facts, and the two that hold only while the workflow runs. */
export interface Situation {
  record: WorkflowRecord;
  kind: AnyKind;
  /** The stream has caught up since it started. */
  following: boolean;
  /** A cut-over or a switch is being tried. */
  attempting: boolean;
}

export function stateOf({ record, kind, following, attempting }: Situation): State {
  if (hasEnded(record) && !attempting) return record.outcome === 'aborted' ? 'aborted' : 'completed';
  if (attempting || kind.unsettled(record.facts)) return 'switching';
  if (record.error) return 'failed';
  if (record.ending) return 'switching';
  if (!record.started) return 'queued';
  if (!record.copied) return 'copying';
  if (record.verification.state === 'none' || !(following || record.paused)) return 'catching-up';
  return record.verification.state === 'running' ? 'verifying' : 'ready';
}

type Known = Situation & { state: State };
/** Gives the reason to refuse, or something falsy. */
type Rule = (known: Known) => string | false | null;

const on = (record: WorkflowRecord, side: Side) => roles.filter((role) => record.traffic[role] === side);

const ongoing: Rule = ({ state }) => (state === 'completed' || state === 'aborted') && `The workflow is ${state}.`;
const calm: Rule = ({ state }) => state === 'switching' && 'A switch is under way. Wait for it to end.';
const sound: Rule = ({ record }) => record.error && 'The workflow has failed. Mend the cause and retry.';
const unpaused: Rule = ({ record }) => record.paused && 'The workflow is paused. Resume it first.';
const forward: Rule = ({ record }) => record.reverting && 'The workflow is being reverted.';
const unfinished: Rule = ({ record }) => record.ending && `The workflow must finish its ${record.ending.action} first.`;
const level: Rule = ({ state }) =>
  (state === 'queued' && 'The workflow has not started.') ||
  (state === 'copying' && 'The copy has not finished.') ||
  (state === 'catching-up' && 'The target is still catching up.');
const idleVerifier: Rule = ({ state }) => state === 'verifying' && 'A verification is running.';
const verified: Rule = ({ record: { verification } }) => {
  const differing = differingRows(verification.findings);
  if (differing > 0) return `Verification found ${differing} differing rows. Repair them first.`;
  return !verification.passed && 'The copy has not been verified yet.';
};
const running = [ongoing, calm, sound, unpaused, forward, level];

/** Readers can always be sent back to the side that takes writes: that needs no stream. */
export const needsStream = (record: WorkflowRecord, moving: Role[], to: Side): boolean =>
  to !== record.traffic.primary && moving.length > 0;

const switching = (to: Side, asked: readonly Role[] | undefined): Rule[] => [
  ongoing,
  calm,
  unfinished,
  (known) => {
    const { record } = known;
    const moving = (asked ?? roles).filter((role) => record.traffic[role] !== to);
    if (moving.length === 0 && !asked) return `Every role is already on the ${to}.`;
    return needsStream(record, moving, to) && firstRefusal([...running, verified], known);
  },
];

const common = {
  launch: [ongoing, ({ record }) => record.launched && 'The workflow has been launched.'],
  pause: [ongoing, calm, sound, forward, ({ record }) => record.paused && 'The workflow is already paused.'],
  resume: [ongoing, ({ record }) => !record.paused && 'The workflow is not paused.'],
  retry: [ongoing, ({ state }) => state !== 'failed' && 'The workflow has not failed.'],
  verify: [...running, idleVerifier],
  repair: [
    ...running,
    idleVerifier,
    ({ record }) => record.verification.state !== 'mismatch' && 'Verification has found nothing to repair.',
  ],
  abort: [
    ongoing,
    calm,
    ({ record }) => {
      const switched = on(record, 'target');
      return switched.length > 0 && `Traffic is switched (${switched.join(', ')}). Reverse it first.`;
    },
  ],
} satisfies Partial<Record<Action, Rule[]>>;

/** The one transition table: the actions of a kind, each with what must hold for it. */
function table({ kind }: Situation, asked?: readonly Role[]): Partial<Record<Action, Rule[]>> {
  if ('cutOver' in kind) {
    const revertible: Rule = ({ record, state }) =>
      (state !== 'completed' && 'Only a completed schema change can be reverted.') ||
      (record.outcome === 'reverted' && 'The change has been reverted.') ||
      (record.expired && 'The retention time is over, and the old table is gone.') ||
      kind.revertRefusal(record.facts);
    return { ...common, 'cut-over': [...running, verified], revert: [revertible] };
  }
  const allSwitched: Rule = ({ record }) => {
    const left = on(record, 'source');
    return left.length > 0 && `Not all traffic is switched (${left.join(', ')} still on the source).`;
  };
  return {
    ...common,
    switch: switching('target', asked),
    reverse: switching('source', asked),
    complete: [ongoing, calm, allSwitched],
  };
}

function firstRefusal(rules: Rule[], known: Known): string | null {
  for (const rule of rules) {
    const reason = rule(known);
    if (reason) return reason;
  }
  return null;
}

/** Why an action is not allowed now, or null if it is. A switch is judged for the roles asked, or else for any. */
export function refusal(situation: Situation, action: Action, asked?: readonly Role[]): string | null {
  const rules = table(situation, asked)[action];
  if (!rules) return `A ${situation.record.request.kind} workflow has no ${action}.`;
  return firstRefusal(rules, { ...situation, state: stateOf(situation) });
}

export function allowed(situation: Situation): { actions: Action[]; refusals: Partial<Record<Action, string>> } {
  const judged = (Object.keys(table(situation)) as Action[]).map(
    (action) => [action, refusal(situation, action)] as const,
  );
  return {
    actions: judged.flatMap(([action, reason]) => (reason ? [] : action)),
    refusals: Object.fromEntries(judged.filter(([, reason]) => reason)),
  };
}
