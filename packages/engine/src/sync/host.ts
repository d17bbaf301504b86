import type { LogEntry, Options } from '@railswitch/contract';
import type { BinlogHub } from '@railswitch/mysql';
import type { Sessions } from '../sessions/index.ts';
import type { Throttle } from '../throttle/index.ts';
import type { Checkpoint } from './checkpoint.ts';

/** What a run offers to all that works in it: a stream, or a kind of workflow. */
export interface Running {
  readonly id: string;
  readonly options: Options;
  readonly sessions: Sessions;
  /** Aborted when this run ends: by pause, abort, shutdown, failure, or another node taking over. */
  readonly signal: AbortSignal;
  /** Shows `name` as the stage while `work` runs, then logs it with its duration. */
  step<T>(name: string, work: () => Promise<T>): Promise<T>;
  log(level: LogEntry['level'], message: string): void;
  /** A named pause point, at which tests stop the engine. */
  point(name: string): Promise<void>;
}

/** What a stream needs of the workflow that runs it. */
export interface Host extends Running {
  readonly throttle: Throttle;
  /** Whether applications read from the targets, which must then never show half a window. */
  readonly servesReads: boolean;
  hub(server: string): Promise<BinlogHub>;
  /** Where a replica is read in a server's place, resolves once it has all that the server has committed. */
  level(server: string): Promise<void>;
  checkpoint(checkpoint: Checkpoint): Promise<void>;
}
