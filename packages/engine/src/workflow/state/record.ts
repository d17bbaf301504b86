import type { ActionBody, Attempt, Options, ProblemBody, State, Traffic, WorkflowRequest } from '@railswitch/contract';
import type { Findings } from '../../sync/index.ts';
import type { Change, ServerTable } from '../../kind/index.ts';

export type Ending =
  { action: 'abort'; body: ActionBody<'abort'> } | { action: 'complete'; body: ActionBody<'complete'> };

export interface VerificationRecord {
  state: 'none' | 'running' | 'match' | 'mismatch';
  /** The pass that is running mends what it finds, and another one follows it. */
  repairing: boolean;
  /** The last pass that finished found no difference. */
  passed: boolean;
  findings: Findings;
  finishedAt: number | null;
}

/** The stored facts of a workflow. Its state and its allowed actions are derived from these. Times are epoch milliseconds. */
export interface WorkflowRecord {
  id: string;
  name: string;
  request: WorkflowRequest;
  options: Options;
  createdAt: number;
  /** The kind's own. */
  facts: unknown;
  traffic: Traffic;
  launched: boolean;
  /** It has left the queue, and may have created things. */
  started: boolean;
  /** It had to wait in the queue, so its plan may be out of date. */
  waited: boolean;
  prepared: boolean;
  copied: boolean;
  verification: VerificationRecord;
  paused: boolean;
  error: ProblemBody | null;
  /** An abort or a completion that has been asked for and goes on until it is done. */
  ending: Ending | null;
  /** `verification` is the forward one, which stands again if the revert is given up. */
  reverting: { step: 'asked' | 'begun' | 'cancelled'; force: boolean; verification: VerificationRecord } | null;
  outcome: NonNullable<Change<unknown>['outcome']> | null;
  endedAt: number | null;
  retired: NonNullable<Change<unknown>['retired']> | null;
  /** The dropping of what it kept for the retention time. */
  expired: 'begun' | 'done' | null;
}

/** What a workflow reserves until it has ended. */
export interface Claims {
  tables: ServerTable[];
  keyspaces: string[];
}

export interface History {
  timeline: { state: State; at: string }[];
  attempts: Attempt[];
}

export const differingRows = ({ missing, extra, changed }: Findings): number => missing + extra + changed;

export const hasEnded = (record: WorkflowRecord): boolean => record.outcome !== null && record.reverting === null;

/** When what it keeps is dropped. */
export function retainedUntil(record: WorkflowRecord): number | null {
  if (!hasEnded(record) || record.expired === 'done' || (record.outcome === 'aborted' && !record.retired)) return null;
  return Math.round(record.endedAt! + record.options.retentionHours * 3_600_000);
}
