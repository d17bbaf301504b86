import { Problem } from '@railswitch/contract';
import type { Follower } from '../sync/index.ts';

/** Waits until a window takes at most `withinMs`, and gives the attempt up after `patienceMs`. */
export async function catchUp(stream: Follower, withinMs: number, patienceMs: number): Promise<void> {
  const patience = AbortSignal.timeout(patienceMs);
  await stream.catchUp(withinMs, patience).catch((error: unknown) => {
    if (error !== patience.reason) throw error;
    throw new Problem(
      'threshold-exceeded',
      `Applying recent writes takes longer than ${withinMs} ms, so nothing was switched. ` +
        'Try again when the load is lower, or raise threads or cutOverThresholdMs.',
    );
  });
}
