import { Problem } from '@railswitch/contract';
import {
  type Column,
  type ForeignKey,
  inBatches,
  type Key,
  keyFromRow,
  keyInSql,
  keySelectSql,
  type Operation,
  quoteTable,
  type Session,
  type Table,
} from '@railswitch/mysql';
import { acts, carriesOn, columnsOf, type Interest, overlap } from '../../sync/index.ts';
import { sameTable } from '../shape.ts';
import { orphansSql } from './added-keys.ts';
import { BATCH, qualified, type Witnesses } from './witnesses.ts';

/** The most values that are carried from one search to the next. */
const MOST_VALUES = 50_000;

/** A new foreign key, with its child and parent as they will be. */
export interface Subject {
  key: ForeignKey;
  child: Table;
  /** The columns that name a child's rows. */
  childKey: string[];
  parent: Table;
  witnesses: Witnesses;
}

const tooWide = ({ name, child, parent }: ForeignKey) =>
  new Problem(
    'threshold-exceeded',
    `Rows of ${child.table} or ${parent.table} changed that the binlog does not name, as by a cascade, so foreign key ${name} has to be checked again.`,
  );

/** The foreign keys whose cascades, which are not logged, can take referenced values from the parent. */
function cascadesTo({ key, parent }: Subject, all: ForeignKey[]): Set<ForeignKey> {
  const found = new Set(
    all.filter(
      ({ child, onDelete, onUpdate, columns }) =>
        sameTable(child, parent) &&
        (overlap(columns, key.parentColumns) ? acts(onUpdate) || acts(onDelete) : onDelete === 'CASCADE'),
    ),
  );
  for (const lower of found)
    for (const upper of all) if (sameTable(upper.child, lower.parent) && carriesOn(upper, lower)) found.add(upper);
  return found;
}

/** Where one new foreign key may have orphans. At first that is everywhere. */
export class Suspects {
  private readonly subject: Subject;
  private readonly columns: Column[];
  /** Under which the child and the parent are locked. */
  private readonly aliases: [string, string];
  private everywhere = true;
  /** The parent has lost values that the binlog does not name. From then on, witnesses stand in for it. */
  private needsWitnesses = false;
  /** How long the last search of all rows took. */
  private wholeMs = 0;
  /** Children, by their key. */
  private readonly rows = new Set<Key>();
  /** Values of the foreign key's columns. */
  private readonly values = new Set<Key>();

  constructor(subject: Subject, serial: number) {
    this.subject = subject;
    this.columns = columnsOf(subject.child, subject.key.columns);
    this.aliases = [`_rs_child${serial}`, `_rs_parent${serial}`];
  }

  /** A shadow has no foreign keys, so every change to it is logged, and with the converted values. */
  interests(all: ForeignKey[]): Interest[] {
    const { key, child, childKey, parent, witnesses } = this.subject;
    const onChildren = (keys: Key[] | null) => {
      this.everywhere ||= keys === null;
      for (const each of keys ?? []) this.rows.add(each);
    };
    const onLosses = (keys: Key[] | null) => {
      this.needsWitnesses ||= keys === null;
      for (const each of keys ?? []) if (!each.split(',').includes('NULL')) this.values.add(each);
    };
    const cascades = [...cascadesTo(this.subject, all)].map((upper) => {
      const only: Operation[] = [];
      if (acts(upper.onUpdate)) only.push('update');
      if (acts(upper.onDelete)) only.push('delete');
      return { table: upper.parent, columns: upper.parentColumns, only, onRows: () => onLosses(null) };
    });
    return [
      { table: child, columns: childKey, onRows: onChildren },
      { table: parent, columns: key.parentColumns, only: ['update', 'delete'], onRows: onLosses },
      ...cascades,
      ...witnesses.interests(),
    ];
  }

  /** What a session that holds table locks must lock to search. */
  get locks(): string[] {
    const { child, parent } = this.subject;
    return [child, parent].map((table, at) => `${quoteTable(table)} AS ${this.aliases[at]} READ`);
  }

  /** Whether the next search has to read all rows. */
  get unbounded(): boolean {
    return this.everywhere || (this.needsWitnesses && !this.subject.witnesses.complete);
  }

  /** Clears the suspects that are no orphans now. Every search takes the same session, which has the witnesses. */
  async narrow(session: Session): Promise<void> {
    const { parent, witnesses } = this.subject;
    const [whole, witnessed] = [this.unbounded, this.needsWitnesses];
    if (witnessed && whole) await witnesses.recordAll(session);
    else if (witnessed) {
      await this.doubt(session);
      for (const some of inBatches(this.values, BATCH)) await witnesses.record(session, some);
    }
    const parents = witnessed ? witnesses.table : quoteTable(parent);
    const found = whole
      ? await this.searchAll(session, parents)
      : await this.searchNamed(session, parents, MOST_VALUES);
    this.everywhere = found.length >= MOST_VALUES;
    this.rows.clear();
    this.values.clear();
    for (const [, ...cells] of found) this.values.add(keyFromRow(this.columns, cells));
  }

  /** Under the lock: a sentence for each of the first orphans. A search of all rows may take `lockedMs`. */
  async convict(session: Session, lockedMs: number): Promise<string[]> {
    const { key, parent, witnesses } = this.subject;
    if (witnesses.complete) await this.doubt(session);
    // One orphan among the named spares the search of all rows.
    let found = await this.searchNamed(session, quoteTable(parent), 1);
    if (found.length === 0 && this.unbounded) {
      if (this.wholeMs > lockedMs) throw tooWide(key);
      found = await this.searchAll(session, quoteTable(parent));
    }
    return found.map(
      ([shown]) =>
        `${key.child.table} has ${key.columns.join(', ')} = ${shown?.slice(0, 200)}, for which foreign key ${key.name} finds no row of ${key.parent.table}.`,
    );
  }

  private async doubt(session: Session): Promise<void> {
    for (const value of await this.subject.witnesses.doubted(session)) this.values.add(value);
  }

  private orphansAmong(session: Session, parents: string, where: string) {
    const { subject, aliases } = this;
    const [child, parent] = [`${quoteTable(subject.child)} ${aliases[0]}`, `${parents} ${aliases[1]}`];
    const select = orphansSql(subject.key, child, parent, aliases, [keySelectSql(this.columns, aliases[0])]);
    return session.rows(`${select} AND ${where} LIMIT ${MOST_VALUES}`);
  }

  private async searchAll(session: Session, parents: string) {
    const start = performance.now();
    const found = await this.orphansAmong(session, parents, 'TRUE');
    this.wholeMs = performance.now() - start;
    return found;
  }

  /** Stops when it has found `enough`. */
  private async searchNamed(session: Session, parents: string, enough: number) {
    const { key, childKey, parent } = this.subject;
    const [c, p] = this.aliases;
    const referenced = columnsOf(parent, key.parentColumns);
    let found: (string | null)[][] = [];
    for (const some of inBatches(this.values, BATCH)) {
      if (found.length >= enough) return found;
      // A value that the parent still has may have any number of children, which need not be read.
      const select = `SELECT DISTINCT ${keySelectSql(referenced, p)} FROM ${parents} ${p}`;
      const rows = await session.rows(`${select} WHERE ${keyInSql(qualified(p, key.parentColumns), some)}`);
      const present = new Set(rows.map((row) => keyFromRow(referenced, row)));
      const absent = some.filter((value) => !present.has(value));
      found = found.concat(await this.orphansAmong(session, parents, keyInSql(qualified(c, key.columns), absent)));
    }
    for (const some of inBatches(this.rows, BATCH)) {
      if (found.length >= enough) return found;
      found = found.concat(await this.orphansAmong(session, parents, keyInSql(qualified(c, childKey), some)));
    }
    return found;
  }
}
