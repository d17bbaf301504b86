import { Problem } from '@railswitch/contract';
import { isError, quoteTable, type Session, type TableName } from '@railswitch/mysql';
import { abortable, settle } from '../../async/index.ts';
import { describeBlockers } from '../../locks/index.ts';
import { type Follower, type HeldStream, own, type Positions } from '../../sync/index.ts';
import { catchUp, Stopwatch } from '../../kind/index.ts';
import type { ChangeJob, Facts } from '../facts.ts';
import { sameTable } from '../shape.ts';
import { isCopy, pendingSwaps, type Swap } from '../steps.ts';
import { blockersOf, clearTheWay } from './blockers.ts';
import { Lock } from './lock.ts';
import { OrphanSearch } from './orphans.ts';
import { rehearseRelations } from './relations.ts';
import { assess, finish } from './settle.ts';
import { type Survey, survey } from './survey.ts';

/** Of the threshold, the share for locking and syncing. The rest is left for the swap, which cannot be cut short. */
const BEFORE_SWAP = 0.8;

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
  private readonly searches: Map<string, OrphanSearch>;
  private readonly positions: Positions = {};
  /** A swap has been sent whose outcome only recovery can tell, or that has happened. */
  private committed = false;

  constructor(job: ChangeJob, stream: Follower, watch: Stopwatch) {
    this.job = job;
    this.stream = stream;
    this.watch = watch;
    this.thresholdMs = job.options.cutOverThresholdMs;
    this.pending = [...pendingSwaps(job)];
    this.searches = new Map(this.pending.map(([server, swaps]) => [server, new OrphanSearch(job, server, swaps)]));
  }

  async run(force: boolean): Promise<void> {
    const { job, watch } = this;
    if (this.pending.length === 0) return;
    const locks = await watch.step('Check the tables', () =>
      settle(this.pending.map(([server, swaps]) => this.ready(server, swaps))),
    );
    const surveys = locks.map((lock) => lock.survey);
    await clearTheWay(job, surveys, force);
    const clearedAt = performance.now();
    await settle(surveys.map((each) => this.rehearse(each)));
    await this.searchOrphans();
    await watch.step('Catch up', () => this.catchUp());
    if (performance.now() - clearedAt > this.thresholdMs / 4) await clearTheWay(job, surveys, force);
    await job.point('cut-over:checked');

    const before = job.facts;
    await job.save({ facts: withIntent(before, surveys) });
    try {
      await job.point('cut-over:intent-saved');
      await this.stream.hold((held) => this.swap(held, locks, force));
    } catch (error) {
      if (!this.committed) await job.save({ facts: before });
      throw error;
    }
    await job.point('cut-over:swapped');
    const swapped = [...(before.intent?.swapped ?? []), ...surveys.map(({ server }) => server)];
    const positions = { ...before.positions, ...this.positions };
    await job.save({ facts: { ...job.facts, positions, intent: { relations: {}, swapped, committed: true } } });
    await job.point('cut-over:recorded');
  }

  close(): void {
    for (const session of this.opened) session.destroy();
    for (const search of this.searches.values()) search.close();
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
    const [session, helper] = [this.open(server), this.open(server)];
    await settle<unknown>([surveying, session, helper]);
    return new Lock(job, await surveying, await session, await helper);
  }

  private async rehearse({ server, swaps, relations }: Survey): Promise<void> {
    const model = (table: TableName) =>
      swaps.find(({ live, instant }) => !instant && sameTable(live, table))?.arriving ?? table;
    await this.job.sessions.use(server, (session) => rehearseRelations(session, this.job.id, relations.wanted, model));
  }

  private async searchOrphans(): Promise<void> {
    const needed = [...this.searches.values()].filter((search) => search.needed);
    if (needed.length === 0) return;
    await this.watch.step('Check new foreign keys', () =>
      settle(needed.map((search) => search.narrow(this.stream, () => this.catchUp(), this.thresholdMs / 20))),
    );
  }

  private catchUp(): Promise<void> {
    return catchUp(this.stream, this.thresholdMs / 2, Math.max(5 * this.thresholdMs, 5000));
  }

  private async swap(held: HeldStream, locks: Lock[], force: boolean): Promise<void> {
    const { job, watch, thresholdMs } = this;
    const surveys = locks.map((lock) => lock.survey);
    const searchOf = (lock: Lock) => this.searches.get(lock.survey.server)!;
    // What one window writes to a relay, the next takes on to the shadow.
    const relayed = surveys.some(({ swaps }) => swaps.some(({ relay }) => relay));
    const sync: HeldStream['sync'] = async (options) => {
      await held.sync(options);
      if (relayed) await held.sync(options);
    };
    await sync();

    const deadline = AbortSignal.timeout(Math.floor(thresholdMs * BEFORE_SWAP));
    const inTime = <T>(name: string, work: () => Promise<T>) => watch.step(name, () => abortable(work(), deadline));
    /** What takes the time, once the tables are locked. */
    let late: string | undefined;
    watch.writesHeld();
    try {
      await inTime('Lock', () => Promise.all(locks.map((lock) => lock.take(thresholdMs, searchOf(lock).locks))));
      late = 'the last writes took too long to apply';
      await job.point('cut-over:locked');
      const scripts = await inTime('Apply the last writes', async () => {
        const on = new Map(locks.map(({ survey: { server }, session }) => [server, session]));
        await Promise.all([sync({ on, signal: deadline }), ...locks.map((lock) => lock.recheck())]);
        return Promise.all(locks.map((lock) => lock.swapSql()));
      });
      if (locks.some((lock) => searchOf(lock).needed)) {
        late = 'checking the last writes against the new foreign keys took too long';
        await inTime('Check the last writes', () =>
          Promise.all(locks.map((lock) => searchOf(lock).conclude(lock.session))),
        );
      }
      await job.point('cut-over:synced');
      await watch.step('Swap', async () => {
        // One server goes first, so that an error which all of them would raise leaves every shard as it was.
        await this.send(locks[0]!, scripts[0]!, locks.length === 1);
        await job.point('cut-over:first-server-swapped');
        await settle(locks.slice(1).map((lock, at) => this.send(lock, scripts[at + 1]!, false)));
      });
    } catch (error) {
      await Promise.all(locks.map((lock) => lock.release()));
      watch.writesReleased();
      if (this.committed || (error !== deadline.reason && !isError(error, 'lock-wait-timeout'))) throw error;
      const blockers = late ? [] : await blockersOf(job, surveys, force);
      const cause = late ?? (blockers.length > 0 ? describeBlockers(blockers) : 'the tables could not be locked');
      throw new Problem('threshold-exceeded', `The cut-over let go to stay within ${thresholdMs} ms: ${cause}.`);
    } finally {
      watch.writesReleased();
      if (this.committed) held.stop();
    }
  }

  /** Should the script be cut short, its stops refuse the writes that would miss a trigger or a foreign key. */
  private async send(
    { session, survey: { server, swaps, relations } }: Lock,
    script: string[],
    last: boolean,
  ): Promise<void> {
    const wasCommitted = this.committed;
    this.committed = true;
    try {
      await session.script(script);
    } catch (error) {
      if (session.closed) throw error;
      // The lock is still ours, so no writer ever sees a table without its triggers or foreign keys.
      const { outcome, repairs } = await assess(this.job, session, swaps, relations);
      await session.script([...repairs, 'UNLOCK TABLES']);
      if (outcome === 'untouched' && !wasCommitted) this.committed = false;
      throw error;
    }
    if (last) this.watch.writesReleased();
    const position = await session.value('SELECT @railswitch_position');
    if (this.job.facts.direction === 'forward') this.positions[server] = position ?? '';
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

/** A table that goes live with the statistics of an empty one gets plans that scan it. Errors arrive as rows. */
async function analyze(job: ChangeJob, session: Session, swaps: Swap[]): Promise<void> {
  const tables = swaps.filter(isCopy).map(({ arriving }) => quoteTable(arriving));
  const rows = tables.length > 0 ? await session.rows(own(job.id, `ANALYZE TABLE ${tables.join(', ')}`)) : [];
  const failed = rows.find(([, , type]) => type?.toLowerCase() === 'error');
  if (failed)
    throw new Problem(
      'target-changed',
      `ANALYZE TABLE ${failed[0]} failed: ${failed[3]}. Abort and submit the change again.`,
    );
}
