import type { Options, Workflow } from '@railswitch/contract';

export type OptionName = keyof Options;

export interface OptionWords {
  label: string;
  unit?: string;
  /** What an empty field means. */
  blank?: string;
  /** Left out: every kind. */
  only?: Workflow['kind'][];
  /** It is settled by the plan, so a running workflow does not offer it. */
  fixed?: true;
}

const schema: Workflow['kind'][] = ['schema-change'];
const moving: Workflow['kind'][] = ['move-tables', 'reshard'];

/** The contract holds each option's limits and description; this adds its label and its place in the form. */
export const optionWords: Record<OptionName, OptionWords & { group: (typeof optionGroups)[number] }> = {
  cutOverThresholdMs: { group: 'Switching', label: 'Longest pause', unit: 'ms' },
  forceAfterMs: { group: 'Switching', label: 'Force after', unit: 'ms', blank: 'Never' },
  retentionHours: { group: 'Switching', label: 'Keep old tables for', unit: 'hours' },
  postponeCutOver: { group: 'Switching', label: 'Postpone the cut-over', only: schema },
  completeInOrder: { group: 'Switching', label: 'Complete in order', only: schema },
  cutOverWindow: { group: 'Switching', label: 'Daily window', only: schema },
  postponeLaunch: { group: 'Switching', label: 'Postpone the launch', fixed: true },
  maxRowsPerSecond: { group: 'Throttle', label: 'Rate limit', unit: 'rows/s', blank: 'No limit' },
  maxReplicaLagMs: { group: 'Throttle', label: 'Replica lag limit', unit: 'ms', blank: 'Not watched' },
  maxThreadsRunning: { group: 'Throttle', label: 'Running threads limit', blank: 'Not watched' },
  maxHistoryLength: { group: 'Throttle', label: 'History length limit', blank: 'Not watched' },
  throttleQuery: { group: 'Throttle', label: 'Custom query', blank: 'None' },
  threads: { group: 'Copying', label: 'Threads' },
  maxConnections: { group: 'Copying', label: 'Connections per server' },
  maxConcurrentCopies: { group: 'Copying', label: 'Copies at once per server' },
  chunkRows: { group: 'Copying', label: 'Chunk size', unit: 'rows', blank: 'Adaptive' },
  method: { group: 'Copying', label: 'Method', only: schema, fixed: true },
  deferIndexes: { group: 'Copying', label: 'Build indexes after the copy', fixed: true },
  readFrom: { group: 'Copying', label: 'Read from', blank: 'The primary', only: moving },
  onDdl: { group: 'Copying', label: 'When a table is altered', only: moving },
  parallel: { group: 'Copying', label: 'Copy in parallel' },
};

export const optionNames = Object.keys(optionWords) as OptionName[];

export const optionGroups = ['Switching', 'Throttle', 'Copying'] as const;
