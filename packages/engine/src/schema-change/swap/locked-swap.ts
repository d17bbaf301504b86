import { setImmediate, setTimeout } from 'node:timers/promises';
import { Problem } from '@railswitch/contract';
import { isError } from '@railswitch/mysql';
import { abortable, settle } from '../../async/index.ts';
import type { Stopwatch } from '../../kind/index.ts';
import { describeBlockers } from '../../locks/index.ts';
import type { HeldStream, Positions } from '../../sync/index.ts';
import type { ChangeJob } from '../facts.ts';
import { blockersOf } from './blockers.ts';
import type { Lock } from './lock.ts';
import { assess } from './settle.ts';

/** Of the threshold, the share for locking and syncing. The rest is left for the swap, which cannot be cut short. */
const BEFORE_SWAP = 0.8;
/** The writes that waited get the server to themselves for this long, before we close connections and tidy up. */
const MAKE_WAY_MS = 5;

/** The part of a cut-over for which writes are held. */
export class LockedSwap {
  /** Where each server's binlog stood under the lock. */
  readonly positions: Positions = {};
  /** A swap has been sent whose outcome only recovery can tell, or that has happened. */
  committed = false;
  private readonly job: ChangeJob;
  private readonly watch: Stopwatch;
  private readonly locks: Lock[];
  private readonly thresholdMs: number;

  constructor(job: ChangeJob, watch: Stopwatch, locks: Lock[], thresholdMs: number) {
    this.job = job;
    this.watch = watch;
    this.locks = locks;
    this.thresholdMs = thresholdMs;
  }

  async run(held: HeldStream, force: boolean): Promise<void> {
    const { job, watch, locks, thresholdMs } = this;
    const surveys = locks.map((lock) => lock.survey);
    // What one window writes to a relay, the next takes on to the shadow.
    const relayed = surveys.some(({ swaps }) => swaps.some(({ relay }) => relay));
    const sync: HeldStream['sync'] = async (options) => {
      await held.sync(options);
      if (relayed) await held.sync(options);
    };
    const on = new Map(locks.map(({ survey: { server }, session }) => [server, session]));
    // Sessions and code that have just done this work do it faster under the lock.
    await settle(locks.map((lock) => lock.look()));
    await sync({ loan: { on } });

    const deadline = AbortSignal.timeout(Math.floor(thresholdMs * BEFORE_SWAP));
    const inTime = <T>(name: string, work: () => Promise<T>) => watch.step(name, () => abortable(work(), deadline));
    /** What takes the time, once the tables are locked. */
    let late: string | undefined;
    watch.writesHeld();
    try {
      const locking = inTime('Lock', () => Promise.all(locks.map((lock) => lock.take(thresholdMs)))).then(() => {
        late = 'the last writes took too long to apply';
        return job.point('cut-over:locked');
      });
      const ready = Promise.all([
        sync({ loan: { on, locking }, signal: deadline }),
        // Behind the window's marks, so that MySQL answers while we work out the last writes.
        setImmediate().then(() => Promise.all(locks.map((lock) => lock.recheck()))),
      ]);
      ready.catch(() => {});
      await locking;
      const scripts = await inTime('Apply the last writes', async () => {
        await ready;
        return Promise.all(locks.map((lock) => lock.swapSql()));
      });
      if (locks.some((lock) => lock.orphans.needed)) {
        late = 'checking the last writes against the new foreign keys took too long';
        await inTime('Check the last writes', () => Promise.all(locks.map((lock) => lock.orphans.conclude())));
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
      if (this.committed) await setTimeout(MAKE_WAY_MS).then(() => held.stop());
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
