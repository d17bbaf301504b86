import { Problem } from '@railswitch/contract';
import type { Session } from '@railswitch/mysql';
import type { Follower, Tap } from '../../sync/index.ts';
import type { ChangeJob } from '../facts.ts';
import type { Swap } from '../steps.ts';
import { addedKeys } from './added-keys.ts';
import { Suspects } from './suspects.ts';

/** Past this many, the rounds are not getting shorter. */
const MOST_SLOW_ROUNDS = 3;

/**
 * Foreign keys are added without MySQL's check, which would copy the table again. This search stands in for it on one
 * server. It reads all rows once, then only those that the binlog has named since, and the last of them under the lock.
 */
export class OrphanSearch {
  private readonly job: ChangeJob;
  private readonly server: string;
  private readonly suspects: Suspects[];
  private tap: Tap | undefined;

  constructor(job: ChangeJob, server: string, swaps: Swap[]) {
    this.job = job;
    this.server = server;
    this.suspects = swaps.flatMap(addedKeys).map((key, at) => new Suspects(job.id, key, at, swaps));
  }

  get needed(): boolean {
    return this.suspects.length > 0;
  }

  get locks(): string[] {
    return this.suspects.flatMap(({ locks }) => locks);
  }

  /** Searches in rounds until one takes at most `quickMs`. A shadow trails its source, so this convicts no row. */
  async narrow(stream: Follower, catchUp: () => Promise<void>, quickMs: number): Promise<void> {
    const { job, server, suspects } = this;
    const tap = (this.tap = await stream.tap(
      server,
      suspects.flatMap(({ interests }) => interests),
    ));
    for (let slowRounds = 0; slowRounds < MOST_SLOW_ROUNDS;) {
      const level = await job.sessions.use(server, (session) => tap.drain(session));
      await catchUp();
      const start = performance.now();
      await job.sessions.use(server, (session) => this.search(session));
      if (level && performance.now() - start <= quickMs) return;
      if (level) slowRounds++;
    }
  }

  /** Throws if there is an orphan. The session holds the locks, and the shadows have the last writes. */
  async conclude(session: Session): Promise<void> {
    while (this.tap && !(await this.tap.drain(session)));
    const orphans = [...new Set(await this.search(session, this.job.options.cutOverThresholdMs / 2))];
    if (orphans.length === 0) return;
    throw new Problem(
      'rows-rejected',
      `${orphans.slice(0, 5).join('\n')}\nThe table is unchanged. Mend those rows and retry, or abort.`,
    );
  }

  close(): void {
    this.tap?.close();
  }

  private async search(session: Session, lockedMs?: number): Promise<string[]> {
    const found: string[][] = [];
    for (const each of this.suspects) found.push(await each.search(session, lockedMs));
    return found.flat();
  }
}
