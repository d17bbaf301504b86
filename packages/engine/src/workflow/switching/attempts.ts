import { Problem, type Role, type Side } from '@railswitch/contract';
import type { Follower } from '../../sync/index.ts';
import { gaveUp } from '../run/failures.ts';
import type { Run } from '../run/run.ts';

const FIRST_BACK_OFF_MS = 250;
const MOST_BACK_OFF_MS = 30_000;
/** A request is tried for this many thresholds before it is answered with the reason. */
const PATIENCE_THRESHOLDS = 5;

/** A cut-over or a switch that is wanted. It outlives the runs that try it, but not the process. */
export class Wish {
  /** Null for a cut-over. */
  readonly move: { roles: Role[]; to: Side } | null;
  private readonly force: boolean;
  private readonly since = Date.now();
  /** Nobody waits for it, so it is tried for ever. */
  readonly automatic: boolean;
  private failures = 0;
  private blockedSince: number | null = null;
  nextAt = 0;
  /** Why it was given up. */
  problem: Problem | null = null;

  constructor(move: Wish['move'], force: boolean, automatic = false) {
    this.move = move;
    this.force = force;
    this.automatic = automatic;
  }

  /** Notes a failed try, and gives the wish up if its time is over, unless blockers are yet to be killed for it. */
  failed(problem: Problem, thresholdMs: number, willForce = false): void {
    const backOff = FIRST_BACK_OFF_MS * 2 ** Math.min(this.failures++, 10);
    // Writers get at least as long between two tries as one try may hold them.
    const least = problem.code === 'threshold-exceeded' ? thresholdMs : 0;
    this.nextAt = Date.now() + Math.max(least, Math.min(backOff, this.automatic ? MOST_BACK_OFF_MS : thresholdMs));
    this.blockedSince ??= Date.now();
    const hopeless = problem.code === 'preflight-failed' || problem.code === 'not-allowed';
    const late = this.failures >= 3 && Date.now() - this.since >= PATIENCE_THRESHOLDS * thresholdMs;
    if (hopeless || (late && !this.automatic && !willForce)) this.problem = problem;
  }

  /** When blockers may be killed. */
  forcedFrom(forceAfterMs: number | null): number {
    if (this.force || forceAfterMs === 0) return 0;
    return forceAfterMs === null || this.blockedSince === null ? Infinity : this.blockedSince + forceAfterMs;
  }
}

const refuse = () => Promise.reject(new Problem('not-allowed', 'The workflow is not following its source.'));

/** Stands in where no stream runs. */
export const noStream: Follower = {
  lagMs: null,
  changeCounts: () => new Map(),
  catchUp: refuse,
  tap: refuse,
  hold: refuse,
};

/** Tries a wish once. Any error but giving up ends the run. */
export async function attempt(run: Run, stream: Follower, wish: Wish): Promise<void> {
  const { owned } = run;
  const { kind } = owned;
  const force = Date.now() >= wish.forcedFrom(run.options.forceAfterMs);
  try {
    if ('cutOver' in kind) await kind.cutOver(run, stream, force);
    else {
      const { roles, to } = wish.move!;
      await kind.switch(run, stream, { roles: roles.filter((role) => run.traffic[role] !== to), to, force });
    }
    owned.show({ blockers: [], waitingFor: null });
  } catch (error) {
    if (!gaveUp(error) || owned.unsettled) throw error;
    const { cutOverThresholdMs, forceAfterMs } = run.options;
    wish.failed(error, cutOverThresholdMs, error.code === 'blocked' && forceAfterMs !== null && !force);
    const forcedFrom = wish.forcedFrom(forceAfterMs);
    if (!force) wish.nextAt = Math.min(wish.nextAt, forcedFrom);
    run.log('warn', error.message);
    owned.show({
      waitingFor: wish.problem ? null : `Will try again: ${error.message}`,
      // They stay in view until the lookout next looks.
      ...(wish.problem && { blockers: [], foreseen: owned.live.following ? owned.live.blockers : [] }),
    });
  }
}
