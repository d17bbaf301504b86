import { z } from 'zod';
import { Name } from './names.ts';

const Clock = z
  .string()
  .trim()
  .overwrite((time) => time.replace(/^\d:/, '0$&'))
  .regex(/^([01]\d|2[0-3]):[0-5]\d$/, 'a time is HH:MM, from 00:00 to 23:59');
const isTimeZone = (timeZone: string) => {
  try {
    return Boolean(new Intl.DateTimeFormat('en', { timeZone }));
  } catch {
    return false;
  }
};

export const Options = z.strictObject({
  postponeLaunch: z.boolean().describe('Stay queued until launched'),
  postponeCutOver: z.boolean().describe('Wait in ready until told to cut over'),
  completeInOrder: z.boolean().describe('Cut over only after the earlier schema changes of the keyspace have ended'),
  cutOverWindow: z
    .strictObject({
      from: Clock,
      to: Clock,
      timeZone: z.string().refine(isTimeZone, 'unknown time zone').default('UTC'),
    })
    .nullable()
    .describe('The daily hours in which an automatic cut-over may run'),
  cutOverThresholdMs: z.int().min(100).max(60_000).describe('The longest that writes may be held'),
  forceAfterMs: z.int().min(0).nullable().describe('Kill the connections that block a cut-over for this long'),
  method: z
    .enum(['auto', 'copy'])
    .describe("auto uses MySQL's instant or metadata-only ALTER where it destroys nothing"),
  retentionHours: z.number().min(0).max(8760).describe('How long retired tables are kept'),
  onDdl: z.enum(['stop', 'apply']).describe('What a move or reshard does about DDL on one of its tables'),
  threads: z.int().min(1).max(64).describe('Workers that copy, follow and verify'),
  parallel: z.boolean().describe('Off: one worker, no shared snapshot and no lock for it'),
  maxConnections: z.int().min(10).max(200).describe('The most connections opened to any one server'),
  maxConcurrentCopies: z
    .int()
    .min(1)
    .max(100)
    .describe('Stay queued while this many workflows copy on one of its servers'),
  chunkRows: z.int().min(1).max(1_000_000).nullable().describe('A fixed chunk size in place of the adaptive one'),
  deferIndexes: z
    .enum(['auto', 'always', 'never'])
    .describe('auto builds indexes after the copy where no replica is attached'),
  readFrom: Name.nullable().describe('A replica of the source from which a move copies and follows'),
  maxReplicaLagMs: z.int().min(100).nullable().describe('Slow the copy as replica lag nears this'),
  maxThreadsRunning: z.int().min(1).nullable().describe("Slow the copy as other clients' running threads near this"),
  maxHistoryLength: z.int().min(1).nullable().describe("Slow the copy as InnoDB's history list nears this length"),
  throttleQuery: z
    .string()
    .trim()
    .min(1)
    .max(4096)
    .nullable()
    .describe('A SELECT; the copy waits while it gives more than 0'),
  maxRowsPerSecond: z.int().min(1).nullable().describe('A manual limit on the copy rate'),
});
export type Options = z.infer<typeof Options>;

export const defaultOptions: Options = {
  postponeLaunch: false,
  postponeCutOver: false,
  completeInOrder: false,
  cutOverWindow: null,
  cutOverThresholdMs: 2000,
  forceAfterMs: null,
  method: 'auto',
  retentionHours: 24,
  onDdl: 'stop',
  threads: 4,
  parallel: true,
  maxConnections: 24,
  maxConcurrentCopies: 4,
  chunkRows: null,
  deferIndexes: 'auto',
  readFrom: null,
  maxReplicaLagMs: 10_000,
  maxThreadsRunning: 100,
  maxHistoryLength: 1_000_000,
  throttleQuery: null,
  maxRowsPerSecond: null,
};
