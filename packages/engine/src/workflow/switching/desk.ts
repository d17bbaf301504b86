import { Problem } from '@railswitch/contract';
import { Turns } from '../../async/index.ts';
import { Wish } from './attempts.ts';
import type { Wishes } from '../stages/follow.ts';
import type { Owned } from '../state/owned.ts';
import type { Run } from '../run/run.ts';
import { cutOverWaitsFor } from './schedule.ts';
import { needsStream, refusal } from '../state/transitions.ts';

/** A try's checks and catching up take seconds, however low its threshold. */
const LEAST_PATIENCE_MS = 10_000;

/** Decides which cut-over or switch is tried next. No try begins while a request is being admitted, and the reverse. */
export class Desk implements Wishes {
  private readonly owned: Owned;
  private readonly turns = new Turns();
  private automatic: Wish | null = null;
  /** The wish of a request that is waiting for its reply. */
  asked: Wish | null = null;

  constructor(owned: Owned) {
    this.owned = owned;
  }

  /** Runs work while no try can begin. An automatic one gets some time to end first, since nobody asked for it. */
  admit<T>(work: () => Promise<T>): Promise<T> {
    const { changed, live, record } = this.owned;
    const patienceMs = Math.max(LEAST_PATIENCE_MS, 3 * record.options.cutOverThresholdMs);
    return this.turns.take(async () => {
      await changed.until(() => !live.attempting || this.asked !== null, patienceMs);
      return work();
    });
  }

  granted({ move }: Wish): boolean {
    const { record, unsettled } = this.owned;
    return (
      !unsettled && (move ? move.roles.every((role) => record.traffic[role] === move.to) : record.outcome !== null)
    );
  }

  take(run: Run): Promise<Wish | null> {
    return this.turns.take(async () => {
      run.signal.throwIfAborted();
      const wish = this.asked && !this.owned.unsettled ? this.stillAsked(this.asked) : await this.unasked(run);
      if (!wish || Date.now() < wish.nextAt) return null;
      this.owned.show({ attempting: true });
      return wish;
    });
  }

  tried(): void {
    this.owned.show({ attempting: false });
  }

  private stillAsked(wish: Wish): Wish | null {
    const { owned } = this;
    if (wish.problem || this.granted(wish)) return null;
    const { move } = wish;
    const reason = refusal(
      owned.situation,
      !move ? 'cut-over' : move.to === 'target' ? 'switch' : 'reverse',
      move?.roles,
    );
    if (reason) {
      wish.problem = new Problem('not-allowed', reason);
      owned.changed.ring();
    }
    return reason || (move && !owned.live.following && needsStream(owned.record, move.roles, move.to)) ? null : wish;
  }

  private async unasked(run: Run): Promise<Wish | null> {
    const { owned } = this;
    const { reverting, verification } = owned.record;
    if (!('cutOver' in owned.kind) || !owned.live.following) return null;
    if (!owned.unsettled) {
      if (reverting && verification.state === 'mismatch') {
        throw new Problem(
          'rows-rejected',
          'The old table differs from the live one in rows that the binlog does not explain.',
        );
      }
      if (this.automatic?.problem) throw this.automatic.problem;
      const waitingFor = reverting || verification.state !== 'match' ? null : await cutOverWaitsFor(run);
      if (waitingFor || verification.state !== 'match') {
        this.automatic = null;
        owned.show({ waitingFor, blockers: [] });
        return null;
      }
    }
    return (this.automatic ??= new Wish(null, reverting?.force ?? false, reverting === null || owned.unsettled));
  }

  /** Forgets the tries so far. */
  reset(): void {
    this.automatic = null;
  }
}
