import { type Blocker, type State, type Workflow, roles } from '@railswitch/contract';
import type { Stream, Verifier } from '../../sync/index.ts';
import type { Throttle } from '../../throttle/index.ts';
import type { Meter } from './meter.ts';
import { type WorkflowRecord, differingRows, hasEnded, retainedUntil } from './record.ts';
import { type Situation, allowed, stateOf } from './transitions.ts';

const OLD_AFTER_MS = 24 * 3_600_000;

/** What is known of a workflow only while it runs. */
export interface Live {
  /** The steps in progress, outermost first. */
  steps: string[];
  /** What it waits for, when no step is in progress. */
  waitingFor: string | null;
  /** An error from which it is recovering by itself. */
  trouble: { message: string; since: number } | null;
  following: boolean;
  attempting: boolean;
  /** Who held the last try up, and who would hold one up now. */
  blockers: Blocker[];
  foreseen: Blocker[];
  headroom: string | null;
  stream: Stream | null;
  verifier: Verifier | null;
  throttle: Throttle | null;
}

export const atRest = (): Live => ({
  steps: [],
  waitingFor: null,
  trouble: null,
  following: false,
  attempting: false,
  blockers: [],
  foreseen: [],
  headroom: null,
  stream: null,
  verifier: null,
  throttle: null,
});

const iso = (ms: number | null) => (ms === null ? null : new Date(ms).toISOString());
const isOld = (finishedAt: string | null) => finishedAt !== null && Date.now() - Date.parse(finishedAt) > OLD_AFTER_MS;

/** A stored view as it reads today. */
export const aged = (view: Workflow): Workflow => ({
  ...view,
  verification: { ...view.verification, old: isOld(view.verification.finishedAt) },
});

function readyStage({ request, traffic, verification }: WorkflowRecord): string {
  if (verification.state === 'mismatch') return 'Verification found differing rows; repair them to go on';
  if (request.kind === 'schema-change') return 'Ready to cut over';
  const switched = roles.filter((role) => traffic[role] === 'target');
  if (switched.length === 0) return 'Ready to switch';
  return switched.length === roles.length
    ? 'All traffic is switched; ready to complete'
    : `Switched: ${switched.join(', ')}`;
}

function stageOf(state: State, record: WorkflowRecord, live: Live): string {
  if (hasEnded(record) && state !== 'switching')
    return { completed: 'Completed', aborted: 'Aborted', reverted: 'Reverted' }[record.outcome!];
  if (state === 'failed') return 'Stopped by an error';
  if (live.trouble) return `Retrying after an error: ${live.trouble.message}`;
  if (record.paused && state !== 'switching') return 'Paused';
  const idle: Partial<Record<State, string>> = { ready: readyStage(record), switching: 'Switching', queued: 'Queued' };
  const stage = live.steps.at(-1) ?? live.waitingFor ?? idle[state] ?? 'Starting';
  return record.reverting ? `Reverting: ${stage}` : stage;
}

function warningsOf(record: WorkflowRecord, live: Live): string[] {
  const { traffic } = record;
  const readers = roles.filter((role) => traffic[role] !== traffic.primary);
  const stale = readers.length > 0 && (record.paused || record.error !== null) && !hasEnded(record);
  return [
    ...(stale ? [`Reads (${readers.join(', ')}) go to a side that is not being kept current.`] : []),
    ...(live.headroom ? [live.headroom] : []),
  ];
}

export function viewOf(situation: Situation, live: Live, meter: Meter, revision: number): Workflow {
  const { record } = situation;
  const state = stateOf(situation);
  const progress = meter.total(record.copied);
  const { findings, finishedAt } = record.verification;
  const rowsCompared = live.verifier?.rowsCompared ?? findings.rows;
  return {
    name: record.name,
    kind: record.request.kind,
    request: record.request,
    state,
    stage: stageOf(state, record, live),
    paused: record.paused,
    progress,
    lagMs: record.copied ? (live.stream?.lagMs ?? null) : null,
    traffic: record.traffic,
    verification: {
      state: record.verification.state,
      differingRows: differingRows(findings),
      missingRows: findings.missing,
      extraRows: findings.extra,
      changedRows: findings.changed,
      rowsCompared,
      percent:
        finishedAt === null ? Math.min(99, Math.floor((100 * rowsCompared) / Math.max(progress.rowsCopied, 1))) : 100,
      finishedAt: iso(finishedAt),
      old: isOld(iso(finishedAt)),
      samples: findings.samples,
    },
    throttle: { share: live.throttle?.share ?? 1, reason: live.throttle?.reason ?? null },
    blockers: live.blockers.length > 0 || state !== 'ready' ? live.blockers : live.foreseen,
    warnings: warningsOf(record, live),
    options: record.options,
    ...allowed(situation),
    error: record.error,
    reverted: record.outcome === 'reverted',
    retainedUntil: record.retired?.tables.length ? iso(retainedUntil(record)) : null,
    createdAt: iso(record.createdAt)!,
    endedAt: hasEnded(record) ? iso(record.endedAt) : null,
    revision,
  };
}
