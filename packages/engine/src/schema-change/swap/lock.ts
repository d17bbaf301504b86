import { Problem } from '@railswitch/contract';
import { quoteTable, type Session, showCreateTable } from '@railswitch/mysql';
import { own } from '../../sync/index.ts';
import { newColumns } from '../columns.ts';
import { type ChangeJob, placeOf } from '../facts.ts';
import { ledgerLocks, nextInSequence } from '../numbering.ts';
import { retiredAliases } from '../revert.ts';
import { splitDefinition } from '../shape.ts';
import { isCopy, type Swap } from '../steps.ts';
import { serverSettingsSql } from '../twins.ts';
import { instantSql } from './instant.ts';
import { OrphanSearch } from './orphans.ts';
import { addRelationsSql, dropRelationsSql } from './relations.ts';
import { stopsSql } from './stops.ts';
import { glance, type Survey } from './survey.ts';

/**
 * One server's side of a cut-over. One connection locks, syncs and renames, so whatever becomes of it, no write can
 * reach a table between its last sync and its swap.
 */
export class Lock {
  readonly survey: Survey;
  readonly session: Session;
  readonly orphans: OrphanSearch;
  /** Looks at the catalog while the other syncs, and kills it when time is up. */
  private readonly helper: Session;
  private readonly job: ChangeJob;
  private counters = new Map<Swap, bigint>();

  constructor(job: ChangeJob, survey: Survey, session: Session, helper: Session) {
    this.job = job;
    this.survey = survey;
    this.session = session;
    this.helper = helper;
    this.orphans = new OrphanSearch(job, survey.swaps, session);
  }

  /** If we freeze or die, the server lets go after the threshold. */
  take(thresholdMs: number): Promise<void> {
    const { job, survey } = this;
    const ours = survey.swaps.filter(({ to, instant }) => to && !instant).map(({ arriving }) => arriving);
    const copies = survey.swaps.filter(isCopy);
    const stashes = copies.filter((copy) => job.facts.direction === 'back' && newColumns(copy).length > 0);
    const relays = copies.flatMap(({ relay }) => relay ?? []);
    const ledgers = copies.flatMap((copy) => ledgerLocks(job, copy));
    const written = [
      ...survey.tables,
      ...ours,
      ...relays,
      ...stashes.map(({ site, name }) => placeOf(job, site, name, 'kept')),
    ];
    const read = copies.flatMap((copy) =>
      retiredAliases(job, copy).map(
        (alias) => `${quoteTable(placeOf(job, copy.site, copy.name, 'old'))} AS ${alias} READ`,
      ),
    );
    const seconds = Math.ceil(thresholdMs / 1000);
    return this.session.script([
      `SET wait_timeout = ${seconds}, net_read_timeout = ${seconds}, lock_wait_timeout = ${seconds}`,
      `LOCK TABLES ${[...written.map((table) => `${quoteTable(table)} WRITE`), ...read, ...ledgers, ...this.orphans.locks].join(', ')}`,
    ]);
  }

  /** Makes sure that the survey still holds, and notes the counters. */
  async recheck(): Promise<void> {
    const { fingerprint, counters } = await glance(this.helper, this.survey.swaps);
    this.counters = counters;
    if (fingerprint === this.survey.fingerprint) return;
    throw new Problem(
      'blocked',
      `A definition, trigger or foreign key on ${this.survey.server} changed just as the cut-over began.`,
    );
  }

  /** The statements from the counters to the unlock. Call it after the last sync. */
  async swapSql(): Promise<string[]> {
    const { id, facts } = this.job;
    const { swaps, shapes, relations } = this.survey;
    const stops = stopsSql(this.job, swaps, relations);
    const alters = swaps.flatMap((swap) => instantSql(id, swap, shapes.get(swap)));
    return [
      ...(await Promise.all(swaps.filter(isCopy).map((swap) => this.counterSql(swap)))).flat(),
      ...(alters.length > 0 ? [serverSettingsSql(facts.settings), ...alters] : []),
      ...stops.first,
      ...dropRelationsSql(id, relations.current),
      ...stops.renames,
      ...addRelationsSql(id, relations.wanted),
      ...stops.last,
      'SET @railswitch_position = @@global.gtid_executed',
      'UNLOCK TABLES',
    ];
  }

  /** Ids that the live table has handed out stay used, even where their rows are gone. */
  private async counterSql(swap: Swap): Promise<string[]> {
    if (!swap.to?.table.columns.some(({ autoIncrement }) => autoIncrement)) return [];
    const { counter } = splitDefinition(await showCreateTable(this.session, swap.arriving));
    const least = BigInt(swap.counter ?? swap.numbering?.first ?? this.counters.get(swap) ?? 1);
    const wanted = swap.numbering && counter > least ? await nextInSequence(this.session, counter) : least;
    const right = swap.counter === null ? counter >= wanted : counter === wanted;
    return right ? [] : [own(this.job.id, `ALTER TABLE ${quoteTable(swap.arriving)} AUTO_INCREMENT = ${wanted}`)];
  }

  /** MySQL would go on with a statement whose client has left, and keep its locks meanwhile. */
  async release(): Promise<void> {
    const { session, helper } = this;
    const killed = session.busySince === null && !session.closed ? null : helper.run(`KILL ${session.id}`);
    session.destroy();
    await killed?.catch(() => {});
  }
}
