import { Problem } from '@railswitch/contract';
import { quoteTable, type Session, showCreateTable } from '@railswitch/mysql';
import { own } from '../../sync/index.ts';
import { newColumns } from '../columns.ts';
import { retiredAliases } from '../dropped-values.ts';
import { type ChangeJob, placeOf } from '../facts.ts';
import { ledgerLocks, nextInSequence } from '../numbering.ts';
import { splitDefinition } from '../shape.ts';
import { isCopy, type Swap } from '../steps.ts';
import { serverSettingsSql } from '../twins.ts';
import { instantSql } from './instant.ts';
import { OrphanSearch } from './orphans.ts';
import { addRelationsSql, dropRelationsSql } from './relations.ts';
import { stopsSql } from './stops.ts';
import { glance, type Survey } from './survey.ts';

function swapScript(job: ChangeJob, { swaps, shapes, relations }: Survey): string[] {
  const { id, facts } = job;
  const stops = stopsSql(job, swaps, relations);
  const alters = swaps.flatMap((swap) => instantSql(id, swap, shapes.get(swap)));
  return [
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

/**
 * One server's side of a cut-over. One connection locks, syncs and renames, so whatever becomes of it, no write can
 * reach a table between its last sync and its swap.
 */
export class Lock {
  readonly survey: Survey;
  readonly session: Session;
  readonly orphans: OrphanSearch;
  /** Ends the other when time is up. */
  private readonly killer: Session;
  private readonly job: ChangeJob;
  /** The swap but for its counters, made before writes are held. */
  private readonly script: string[];
  private counters = new Map<Swap, bigint>();

  constructor(job: ChangeJob, survey: Survey, session: Session, killer: Session) {
    this.job = job;
    this.survey = survey;
    this.session = session;
    this.killer = killer;
    this.orphans = new OrphanSearch(job, survey.swaps, session);
    this.script = swapScript(job, survey);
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

  look(): ReturnType<typeof glance> {
    return glance(this.session, this.survey.swaps);
  }

  /** Makes sure that the survey still holds, and notes the counters. */
  async recheck(): Promise<void> {
    const { fingerprint, counters } = await this.look();
    this.counters = counters;
    if (fingerprint === this.survey.fingerprint) return;
    throw new Problem(
      'blocked',
      `A definition, trigger or foreign key on ${this.survey.server} changed just as the cut-over began.`,
    );
  }

  /** The statements from the counters to the unlock. Call it after the last sync. */
  async swapSql(): Promise<string[]> {
    const counters = await Promise.all(this.survey.swaps.filter(isCopy).map((swap) => this.counterSql(swap)));
    return [...counters.flat(), ...this.script];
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
    const { session, killer } = this;
    const killed = session.busySince === null && !session.closed ? null : killer.run(`KILL ${session.id}`);
    session.destroy();
    await killed?.catch(() => {});
  }
}
