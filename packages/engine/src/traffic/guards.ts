import { createHash } from 'node:crypto';
import { isOurs } from '../registry/index.ts';
import { createTriggerSql, quoteId, quoteTable, quoteText, type TableName, type Trigger } from '@railswitch/mysql';

const LONGEST_MESSAGE = 128;
const MUTE = { start: 'IF @railswitch IS NULL THEN\n', end: '\n; END IF' };

/** What a side's guards check, and what they tell a client that they refuse. */
export interface Guard {
  isOpenSql: string;
  message: string;
  /**
   * The table has generated columns or expression defaults. Under a BEFORE INSERT trigger MySQL computes those as if
   * the row's NOT NULL columns were NULL, so its inserts are guarded afterwards.
   */
  computesColumns: boolean;
}

interface TriggerChange {
  statements: string[];
  /** The table's own triggers are replaced, so the statements must run together under a lock on it. */
  locked: boolean;
}

const change = (first: string[], replacing: string[], last: string[]): TriggerChange => ({
  statements: [...first, ...replacing, ...last],
  locked: replacing.length > 0,
});

const refuse = (message: string) =>
  `SIGNAL SQLSTATE 'HY000' SET MYSQL_ERRNO = 1290, MESSAGE_TEXT = ${quoteText(message.slice(0, LONGEST_MESSAGE))}`;

const without = <T extends { name: string }>(some: T[], others: { name: string }[]) =>
  some.filter((each) => !others.some(({ name }) => name === each.name));

const isMuted = ({ body }: Trigger) => body.startsWith(MUTE.start) && body.endsWith(MUTE.end);
const muted = (trigger: Trigger): Trigger => ({
  ...trigger,
  body: MUTE.start + trigger.body + MUTE.end,
});
const unmuted = (trigger: Trigger): Trigger =>
  isMuted(trigger) ? { ...trigger, body: trigger.body.slice(MUTE.start.length, -MUTE.end.length) } : trigger;

/** Triggers in firing order as comparable text. The client charset is left out: it may be widened on the way. */
export const triggerText = (triggers: Trigger[]): string =>
  JSON.stringify(triggers.map((each) => [each.name, each.timing, each.event, each.definer, each.sqlMode, each.body]));

/** A workflow's name for something that belongs to a table. It fits in 64 characters whatever the table's name. */
export const nameFor = (id: string, table: string, what: string): string =>
  `_rs_${id}_${what}_${createHash('sha256').update(table).digest('hex').slice(0, 16)}`;

/**
 * One table's triggers as they are now, and the statements that change them. A guarded table has three guards, and its
 * own triggers wrapped so that they fire for applications only. An unguarded one has exactly its own.
 */
export class TableTriggers {
  private readonly id: string;
  private readonly table: TableName;
  private readonly present: Trigger[];

  constructor(id: string, table: TableName, present: Trigger[]) {
    this.id = id;
    this.table = table;
    this.present = present;
  }

  get guarded(): boolean {
    return this.named('guard').length > 0;
  }

  /** The table's own triggers as they were written. Null if a change to them was cut short, so that some may be gone. */
  get own(): Trigger[] | null {
    return this.named('stop').length > 0 ? null : this.theirs.map(unmuted);
  }

  /** Adds the guards that are missing, then drops any others. `on` is for a table that takes this one's name later. */
  setGuards({ isOpenSql, message, computesColumns }: Guard, on = this.table): string[] {
    const body = `IF @railswitch IS NULL THEN IF NOT ${isOpenSql} THEN ${refuse(message)}; END IF; END IF`;
    const wanted = [computesColumns ? 'AFTER INSERT' : 'BEFORE INSERT', 'BEFORE UPDATE', 'BEFORE DELETE'].map(
      (when) => ({
        when,
        name: nameFor(this.id, this.table.table, `guard_${when.toLowerCase().replace(' ', '_')}`),
      }),
    );
    const present = this.named('guard');
    return [
      ...without(wanted, present).map(
        ({ when, name }) => `CREATE TRIGGER ${this.quote(name)} ${when} ON ${quoteTable(on)} FOR EACH ROW ${body}`,
      ),
      ...this.drop(without(present, wanted)),
    ];
  }

  guard(guard: Guard, own: Trigger[]): TriggerChange {
    return change(this.setGuards(guard), this.replaceOwn(own.map(muted)), []);
  }

  unguard(own: Trigger[]): TriggerChange {
    return change([], this.replaceOwn(own), this.drop(this.named('guard')));
  }

  /** Drops the own triggers whose names are not among these. */
  dropOthers(wanted: Trigger[]): string[] {
    return this.drop(without(this.theirs, wanted));
  }

  dropAll(): string[] {
    return this.drop(this.present);
  }

  /**
   * MySQL cannot replace a trigger in one step, and a lock ends with its connection. So each trigger first gets a twin
   * that refuses clients: if we die half-way, no write runs without its triggers. The twin has the same definer, so a
   * missing privilege shows before anything is dropped.
   */
  private replaceOwn(wanted: Trigger[]): string[] {
    const leftOver = this.named('stop');
    if (triggerText(wanted) === triggerText(this.theirs)) return this.drop(leftOver);
    const body = refuse('Railswitch was interrupted while it replaced the triggers of this table, and will finish.');
    const stops = wanted.map((trigger) => muted({ ...trigger, name: nameFor(this.id, trigger.name, 'stop'), body }));
    const added = without(stops, leftOver);
    return [
      ...added.flatMap(createTriggerSql),
      ...this.drop(this.theirs),
      ...wanted.flatMap(createTriggerSql),
      ...this.drop([...leftOver, ...added]),
    ];
  }

  private get theirs(): Trigger[] {
    return this.present.filter(({ name }) => !isOurs(name));
  }

  private named(what: 'guard' | 'stop'): Trigger[] {
    return this.present.filter(({ name }) => name.startsWith(`_rs_${this.id}_${what}_`));
  }

  private drop(triggers: Trigger[]): string[] {
    return triggers.map(({ name }) => `DROP TRIGGER IF EXISTS ${this.quote(name)}`);
  }

  private quote(trigger: string): string {
    return `${quoteId(this.table.database)}.${quoteId(trigger)}`;
  }
}
