import type { BinlogHub } from '@railswitch/mysql';
import type { Throttle } from '../throttle/index.ts';
import type { Job } from '../workflow/kind.ts';
import type { Checkpoint } from './checkpoint.ts';

/** What a stream needs of the workflow that runs it. */
export interface Host extends Pick<
  Job<unknown, unknown>,
  'id' | 'options' | 'sessions' | 'signal' | 'step' | 'log' | 'point'
> {
  readonly throttle: Throttle;
  /** Whether applications read from the targets, which must then never show half a window. */
  readonly servesReads: boolean;
  hub(server: string): Promise<BinlogHub>;
  /** Where a replica is read in a server's place, resolves once it has all that the server has committed. */
  level(server: string): Promise<void>;
  checkpoint(checkpoint: Checkpoint): Promise<void>;
}

/** Asks for the run to start again from its checkpoint. Nothing is wrong. */
export class Restart extends Error {}
