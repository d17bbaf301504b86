import type { Session, TableName } from '@railswitch/mysql';
import { settle } from '../../async/index.ts';
import type { Follower } from '../../sync/index.ts';
import { catchUp, Stopwatch } from '../../kind/index.ts';
import type { ChangeJob, Facts } from '../facts.ts';
import { pendingSwaps, renameOf, type Swap } from '../steps.ts';
import { clearTheWay } from './blockers.ts';
import { Lock } from './lock.ts';
import { LockedSwap } from './locked-swap.ts';
import { rehearseRelations } from './rehearse-relations.ts';
import { finish } from './settle.ts';
import { analyze } from './statistics.ts';
import { type Survey, survey } from './survey.ts';

/** One try at swapping every server that has not been swapped yet. */
export async function cutOver(job: ChangeJob, stream: Follower, force: boolean): Promise<void> {
  const watch = new Stopwatch();
  const action = job.facts.direction === 'forward' ? 'cut-over' : 'revert';
  const attempt = new CutOver(job, stream, watch);
  try {
    await job.step(action === 'revert' ? 'Cutting back over' : 'Cutting over', () => attempt.run(force));
    job.attempted(watch.result(action, null));
  } catch (error) {
    job.attempted(watch.result(action, error instanceof Error ? error.message : String(error)));
    throw error;
  } finally {
    attempt.close();
  }
  await finish(job);
}

class CutOver {
  private readonly job: ChangeJob;
  private readonly stream: Follower;
  private readonly watch: Stopwatch;
  private readonly thresholdMs: number;
  private readonly pending: [string, Swap[]][];
  private readonly opened: Session[] = [];
  private locks: Lock[] = [];

  constructor(job: ChangeJob, stream: Follower, watch: Stopwatch) {
    this.job = job;
    this.stream = stream;
    this.watch = watch;
    this.thresholdMs = job.options.cutOverThresholdMs;
    this.pending = [...pendingSwaps(job)];
  }

  async run(force: boolean): Promise<void> {
    const { job, watch } = this;
    if (this.pending.length === 0) return;
    this.locks = await watch.step('Check the tables', () =>
      settle(this.pending.map(([server, swaps]) => this.ready(server, swaps))),
    );
    const surveys = this.locks.map((lock) => lock.survey);
    await clearTheWay(job, surveys, force);
    const clearedAt = performance.now();
    await settle(surveys.map((each) => this.rehearse(each)));
    await this.searchOrphans();
    await watch.step('Catch up', () => this.catchUp());
    if (performance.now() - clearedAt > this.thresholdMs / 4) await clearTheWay(job, surveys, force);
    await job.point('cut-over:checked');

    const before = job.facts;
    const swap = new LockedSwap(job, watch, this.locks, this.thresholdMs);
    await job.save({ facts: withIntent(before, surveys) });
    try {
      await job.point('cut-over:intent-saved');
      await this.stream.hold((held) => swap.run(held, force));
    } catch (error) {
      if (!swap.committed) await job.save({ facts: before });
      throw error;
    }
    await job.point('cut-over:swapped');
    const swapped = [...(before.intent?.swapped ?? []), ...surveys.map(({ server }) => server)];
    const positions = { ...before.positions, ...swap.positions };
    await job.save({ facts: { ...job.facts, positions, intent: { relations: {}, swapped, committed: true } } });
    await job.point('cut-over:recorded');
  }

  close(): void {
    for (const session of this.opened) session.destroy();
    for (const { orphans } of this.locks) orphans.close();
  }

  private async open(server: string): Promise<Session> {
    const session = await this.job.sessions.open(server);
    this.opened.push(session);
    return session;
  }

  private async ready(server: string, swaps: Swap[]): Promise<Lock> {
    const { job } = this;
    const surveying = job.sessions.use(server, async (session) => {
      const [found] = await Promise.all([survey(job, session, server, swaps), analyze(job, session, swaps)]);
      return found;
    });
    const [session, killer] = [this.open(server), this.open(server)];
    await settle<unknown>([surveying, session, killer]);
    return new Lock(job, await surveying, await session, await killer);
  }

  private async rehearse({ server, swaps, relations }: Survey): Promise<void> {
    const model = (table: TableName) => renameOf(swaps, table)?.arriving ?? table;
    await this.job.sessions.use(server, (session) => rehearseRelations(session, this.job.id, relations.wanted, model));
  }

  private async searchOrphans(): Promise<void> {
    const needed = this.locks.map(({ orphans }) => orphans).filter((search) => search.needed);
    if (needed.length === 0) return;
    await this.watch.step('Check new foreign keys', () =>
      settle(needed.map((search) => search.narrow(this.stream, () => this.catchUp(), this.thresholdMs / 20))),
    );
  }

  private catchUp(): Promise<void> {
    return catchUp(this.stream, this.thresholdMs / 2, Math.max(5 * this.thresholdMs, 5000));
  }
}

function withIntent(facts: Facts, surveys: Survey[]): Facts {
  const relations = Object.fromEntries(surveys.map((each) => [each.server, each.relations]));
  const dropped = surveys.map(
    ({ server, relations: { current, wanted } }) =>
      [server, current.triggers.filter((trigger) => !wanted.triggers.includes(trigger))] as const,
  );
  const parked = facts.direction === 'forward' ? { ...facts.parked, ...Object.fromEntries(dropped) } : facts.parked;
  return { ...facts, parked, intent: { swapped: [], committed: false, ...facts.intent, relations } };
}
