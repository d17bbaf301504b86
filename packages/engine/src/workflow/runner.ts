import type { Problem } from '@railswitch/contract';
import { rebased } from '../sync/index.ts';
import { Desk } from './switching/desk.ts';
import { checkHeadroom, drive } from './stages/drive.ts';
import { Interrupted, asProblem, gaveUp, looksLikeDdl, passes } from './run/failures.ts';
import type { Fleet } from '../sessions/index.ts';
import { Owned } from './state/owned.ts';
import { hasEnded } from './state/record.ts';
import { Deposed, type Stored } from './state/repository.ts';
import { Run } from './run/run.ts';
import type { Surroundings } from './surroundings.ts';

const TICK_MS = 250;
const HEADROOM_MS = 60_000;
const MOST_BACK_OFF_MS = 3000;
const FINISH_MS = 60_000;

/** Runs one workflow of any kind on this node, run after run, until it ends or another node takes it over. */
export class Runner {
  readonly owned: Owned;
  readonly desk: Desk;
  readonly world: Surroundings;
  readonly done: Promise<void>;
  /** It takes no more requests. */
  closed = false;
  /** Why a revert, an abort or a completion was given up, for the request that waits for it. */
  setback: Problem | null = null;
  private run: Run | null = null;
  private nudged = false;
  private failures = 0;
  private ddlSuspected = false;
  private ticks = 0;

  /** `fleet` is the one that planned a new workflow. */
  constructor(stored: Stored, world: Surroundings, fleet?: Fleet) {
    this.world = world;
    this.owned = new Owned(stored, world.repository, (event) => world.emit(event));
    this.desk = new Desk(this.owned);
    this.owned.show();
    const ticker = setInterval(() => void this.tick().catch(() => {}), TICK_MS).unref();
    this.done = this.main(fleet)
      .catch((error: unknown) => {
        if (!(error instanceof Deposed)) world.onError(error);
      })
      .finally(() => {
        clearInterval(ticker);
        this.closed = true;
        this.owned.changed.ring();
        world.vacated.ring();
      });
  }

  /** Has the facts looked at afresh; with `interrupt`, even by ending the run in progress. */
  nudge(interrupt: boolean): void {
    this.nudged = true;
    if (interrupt) this.run?.end(new Interrupted());
    this.owned.changed.ring();
  }

  /** Lets a cut-over finish, saves a checkpoint and gives the workflow up. */
  async stop(): Promise<void> {
    const { live, changed } = this.owned;
    await this.desk.admit(async () => {
      await changed.until(() => !live.attempting, FINISH_MS);
      const { stream } = live;
      if (stream && live.following)
        await Promise.race([stream.alone(() => stream.checkpoint(true)).catch(() => {}), changed.next(TICK_MS)]);
      this.closed = true;
      this.nudge(true);
    });
    await this.done;
  }

  /** A node that wakes from a freeze must not answer from what it remembers. */
  async closeIfDeposed(): Promise<void> {
    await this.world.repository.confirm(this.owned.name, this.owned.epoch).catch((error: unknown) => {
      if (!(error instanceof Deposed)) throw error;
      this.depose();
    });
  }

  depose(): void {
    this.closed = true;
    this.run?.end(new Deposed(this.owned.name));
    this.nudge(false);
  }

  private async main(planned?: Fleet): Promise<void> {
    const { owned } = this;
    for (let fleet = planned; !this.closed; fleet = undefined) {
      const run = (this.run = new Run(owned, this.world, fleet));
      this.nudged = false;
      let restMs = HEADROOM_MS;
      try {
        await drive(run, this.desk);
        owned.show({ trouble: null });
        if (!hasEnded(owned.record)) await checkHeadroom(run).catch(() => {});
        else await this.desk.admit(async () => void (this.closed ||= !this.nudged));
      } catch (error) {
        const cause: unknown = run.signal.aborted ? run.signal.reason : error;
        run.end(new Interrupted());
        restMs = await this.afterFailure(cause);
      } finally {
        run.end(new Interrupted());
        owned.show({ waitingFor: null, blockers: [] });
      }
      await owned.changed.until(() => this.nudged || this.closed, restMs);
    }
    await this.flush(true);
  }

  /** Records what a failure means for the workflow, and says how long to wait before the next run. */
  private async afterFailure(error: unknown): Promise<number> {
    const { owned } = this;
    if (error instanceof Deposed) throw error;
    if (error instanceof Interrupted) return 0;
    if (!owned.live.trouble) this.failures = 0;
    const problem = asProblem(error);
    for (;;) {
      try {
        await owned.reload();
        if (await this.giveUp(error, problem)) return 0;
        break;
      } catch (storeError) {
        if (storeError instanceof Deposed || this.closed) throw storeError;
        owned.show({
          trouble: { message: asProblem(storeError).message, since: owned.live.trouble?.since ?? Date.now() },
        });
        await owned.changed.until(() => this.closed, 1000);
      }
    }
    const { trouble } = owned.live;
    if (trouble?.message !== problem.message) owned.activity.log('warn', `Retrying after an error: ${problem.message}`);
    owned.show({ trouble: { message: problem.message, since: trouble?.since ?? Date.now() } });
    const { asked } = this.desk;
    if (asked && !owned.unsettled) asked.failed(problem, owned.record.options.cutOverThresholdMs);
    return this.failures++ === 0
      ? 0
      : Math.min(50 * 2 ** this.failures, hasEnded(owned.record) ? HEADROOM_MS : MOST_BACK_OFF_MS);
  }

  /** Stores the failure unless the workflow should simply run again. An unsettled switch is never left as it is. */
  private async giveUp(error: unknown, problem: Problem): Promise<boolean> {
    const { owned } = this;
    const { ending, reverting } = owned.record;
    const suspected = this.ddlSuspected;
    this.ddlSuspected = looksLikeDdl(error);
    if (problem.code === 'internal') this.world.onError(error);
    if (owned.unsettled || hasEnded(owned.record) || (this.ddlSuspected && !suspected)) return false;
    if (reverting?.step === 'cancelled') return false;
    if (reverting && problem.code === 'binlog-purged' && owned.checkpoint) {
      await owned.update({}, { checkpoint: rebased(owned.checkpoint) });
      return true;
    }
    if (passes(error) && !((ending || reverting) && gaveUp(error))) return false;
    this.setback = problem;
    this.desk.reset();
    owned.activity.log('error', problem.message);
    owned.live.trouble = null;
    if (reverting) await owned.update({ reverting: { ...reverting, step: 'cancelled' } });
    else if (ending && gaveUp(error)) await owned.update({ ending: null });
    else await owned.update({ error: problem.body });
    this.world.vacated.ring();
    return true;
  }

  private async tick(): Promise<void> {
    const { owned, run } = this;
    const { live, activity } = owned;
    const tick = ++this.ticks;
    const every = (ms: number) => tick % (ms / TICK_MS) === 0;
    const view = owned.show();
    if (live.stream && every(1000)) {
      const { lagMs, throttle } = view;
      activity.sample({
        at: new Date().toISOString(),
        rowsPerSecond: owned.meter.sample(),
        lagMs,
        throttleShare: throttle.share,
      });
    }
    // A store write could delay a step of a pause.
    if (live.attempting && !this.world.shared) return;
    await activity.flushLog();
    if (this.world.shared || every(10_000)) await owned.saveView();
    if (every(this.world.shared ? 1000 : 10_000)) await activity.flushSamples();
    if (run && live.stream && every(HEADROOM_MS)) await checkHeadroom(run);
  }

  /** Stores all that is shown; `release` also gives the workflow up. */
  async flush(release = false): Promise<void> {
    const { owned } = this;
    owned.show();
    await owned.saveView(release);
    await owned.activity.flushLog();
    if (release) await owned.activity.flushSamples();
  }
}
