import { Problem } from '@railswitch/contract';
import { type ForeignKey, readForeignKeys, readTables, rowKey, type Session, type TableName } from '@railswitch/mysql';
import type { Follower, Tap } from '../../sync/index.ts';
import { targetKey } from '../carried-key.ts';
import type { ChangeJob } from '../facts.ts';
import { isCopy, renameOf, type Swap } from '../steps.ts';
import { addedKeys } from './added-keys.ts';
import { type Subject, Suspects } from './suspects.ts';
import { Witnesses } from './witnesses.ts';

/** Past this many, the rounds are not getting shorter. */
const MOST_SLOW_ROUNDS = 4;

/**
 * Foreign keys are added without MySQL's check, which would copy the table again. This search stands in for it on one
 * server. It reads all rows once, then only those that the binlog has named since, and the last of them under the lock.
 */
export class OrphanSearch {
  private readonly job: ChangeJob;
  private readonly swaps: Swap[];
  private readonly keys: ForeignKey[];
  /** The one that will take the lock. */
  private readonly session: Session;
  private readonly suspects: Suspects[] = [];
  private tap: Tap | undefined;

  constructor(job: ChangeJob, swaps: Swap[], session: Session) {
    this.job = job;
    this.swaps = swaps;
    this.keys = swaps.flatMap(addedKeys);
    this.session = session;
  }

  get needed(): boolean {
    return this.keys.length > 0;
  }

  get locks(): string[] {
    return this.suspects.flatMap(({ locks }) => locks);
  }

  /** Searches in rounds until one takes at most `quickMs`. A shadow trails its source, so this convicts no row. */
  async narrow(stream: Follower, catchUp: () => Promise<void>, quickMs: number): Promise<void> {
    const { session, suspects } = this;
    const all = await readForeignKeys(session);
    for (const [at, key] of this.keys.entries()) suspects.push(new Suspects(await this.subjectOf(key, all, at), at));
    const interests = suspects.flatMap((each) => each.interests(all));
    const tap = (this.tap = await stream.tap(this.swaps[0]!.site.server, interests));
    for (let slowRounds = 0; slowRounds < MOST_SLOW_ROUNDS;) {
      const level = await tap.drain(session);
      const bounded = !suspects.some(({ unbounded }) => unbounded);
      await catchUp();
      const start = performance.now();
      for (const each of suspects) await each.narrow(session);
      if (level && bounded && performance.now() - start <= quickMs) return;
      if (level) slowRounds++;
    }
  }

  /** Throws if there is an orphan. The session holds the locks, and the shadows have the last writes. */
  async conclude(): Promise<void> {
    const { session, job } = this;
    while (this.tap && !(await this.tap.drain(session)));
    const orphans = new Set<string>();
    for (const each of this.suspects)
      for (const orphan of await each.convict(session, job.options.cutOverThresholdMs / 2)) orphans.add(orphan);
    if (orphans.size === 0) return;
    throw new Problem(
      'rows-rejected',
      `${[...orphans].slice(0, 5).join('\n')}\nThe table is unchanged. Mend those rows and retry, or abort.`,
    );
  }

  close(): void {
    this.tap?.close();
  }

  private async subjectOf(key: ForeignKey, all: ForeignKey[], serial: number): Promise<Subject> {
    const { session, job } = this;
    const swapOf = (table: TableName) => renameOf(this.swaps, table);
    const asItWillBe = async (name: TableName) => {
      const { database, table } = swapOf(name)?.relay ?? swapOf(name)?.arriving ?? name;
      return (await readTables(session, database, [table]))[0]!;
    };
    const [child, parent, swap] = [await asItWillBe(key.child), await asItWillBe(key.parent), swapOf(key.child)!];
    const childKey = rowKey(child)?.columns.map(({ name }) => name) ?? (isCopy(swap) ? targetKey(job.id, swap) : []);
    return {
      key,
      child,
      childKey,
      parent,
      witnesses: await Witnesses.of(session, parent, key.parentColumns, all, serial),
    };
  }
}
