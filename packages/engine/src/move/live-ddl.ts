import { type Blocker, Problem } from '@railswitch/contract';
import { quoteTable, groupBy, inBatches } from '@railswitch/mysql';
import { settle, sleep } from '../async/index.ts';
import { describeBlockers, findBlockers, killBlockers, underDdlLock, within } from '../locks/index.ts';
import type { Place } from '../sync/index.ts';
import type { MoveJob } from './facts.ts';
import { spread } from './spread-work.ts';

export interface TableDdl {
  place: Place;
  statements: string[];
  /** The statements run together with the table locked. */
  locked?: boolean;
}

const TABLES_A_CONNECTION = 200;
const LOOK_EVERY_MS = 100;

/** The long transactions that hold any of these tables. */
export async function blockersOf(job: MoveJob, places: Place[], writersOnly = false): Promise<Blocker[]> {
  const olderThanMs = job.options.cutOverThresholdMs / 2;
  const found = await settle(
    [...groupBy(places, ({ server }) => server)].map(([server, tables]) =>
      job.sessions.use(server, (session) => findBlockers(session, server, tables, { olderThanMs, writersOnly })),
    ),
  );
  return found.flat();
}

/** DDL on tables that clients may be using. It never makes them wait longer than the threshold. */
export class LiveDdl {
  private readonly job: MoveJob;
  private readonly blocking: 'wait' | 'refuse' | 'kill';

  /** `blocking` is what to do about a long transaction in the way. `refuse` first gives it one threshold to end. */
  constructor(job: MoveJob, blocking: LiveDdl['blocking']) {
    this.job = job;
    this.blocking = blocking;
  }

  /** Resolves when no long transaction holds any of these tables. */
  async clearWay(places: Place[], writersOnly = false): Promise<void> {
    const onBlocked = this.watch();
    for (;;) {
      const blockers = await blockersOf(this.job, places, writersOnly);
      await onBlocked(blockers);
      if (blockers.length === 0) return;
      await sleep(LOOK_EVERY_MS, this.job.signal);
    }
  }

  async run(changes: TableDdl[]): Promise<void> {
    const { job } = this;
    const needed = changes.filter(({ statements }) => statements.length > 0);
    const plain = groupBy(
      needed.filter(({ locked }) => !locked),
      ({ place }) => place.server,
    );
    const shares = [...plain].flatMap(([server, group]) => {
      const size = Math.min(Math.ceil(group.length / job.options.threads), TABLES_A_CONNECTION);
      return Array.from(inBatches(group, size), (share) => ({ server, share }));
    });
    await spread(job, shares, ({ server, share }) => {
      const options = { thresholdMs: job.options.cutOverThresholdMs, signal: job.signal, onBlocked: this.watch() };
      const statements = share.flatMap((each) => each.statements);
      return underDdlLock(
        job.sessions,
        server,
        share.map(({ place }) => place),
        options,
        statements,
      );
    });
    // One at a time in a database: locking a table also locks those that its triggers and foreign keys reach.
    const locked = groupBy(
      needed.filter((each) => each.locked),
      ({ place }) => `${place.server}:${place.database}`,
    );
    const queues = [...locked.values()].map((queue) => ({ server: queue[0].place.server, queue }));
    await spread(job, queues, ({ server, queue }) => this.runLocked(server, queue));
  }

  /** Each table's statements go in one packet, so that MySQL finishes and unlocks even if this process freezes. */
  private async runLocked(server: string, queue: TableDdl[]): Promise<void> {
    const { sessions, options } = this.job;
    await this.clearWay(queue.map(({ place }) => place));
    const session = await sessions.open(server);
    try {
      const seconds = Math.ceil(options.cutOverThresholdMs / 1000);
      await session.run(`SET lock_wait_timeout = ${seconds}, wait_timeout = ${seconds + 1}`);
      for (const { place, statements } of queue) {
        const lock = () => session.run(`LOCK TABLES ${quoteTable(place)} WRITE`);
        await sessions.use(server, (killer) => within(options.cutOverThresholdMs, { session, killer }, lock));
        await session.script([...statements, 'UNLOCK TABLES']);
      }
    } finally {
      session.destroy();
    }
  }

  private watch(): (blockers: Blocker[]) => Promise<void> {
    const { job, blocking } = this;
    let since: number | undefined;
    return async (blockers) => {
      job.blockedBy(blockers);
      since = blockers.length > 0 ? (since ?? Date.now()) : undefined;
      if (since === undefined || blocking === 'wait') return;
      if (Date.now() - since > job.options.cutOverThresholdMs) {
        const remedy = 'Try again when it has ended, or with force to kill it.';
        throw new Problem('blocked', `A long transaction is in the way: ${describeBlockers(blockers)}. ${remedy}`);
      }
      if (blocking === 'kill') await this.kill(blockers);
    };
  }

  private async kill(blockers: Blocker[]): Promise<void> {
    for (const [server, group] of groupBy(blockers, (blocker) => blocker.server)) {
      const killed = await this.job.sessions.use(server, (session) => killBlockers(session, group));
      if (killed.length > 0) this.job.log('warn', `Killed ${describeBlockers(killed)}`);
    }
  }
}
