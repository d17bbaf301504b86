import { sameName } from '@railswitch/mysql';
import { keepsOrder } from '../carried-key.ts';
import { columnOf, defaultSql, isDate, isString } from '../columns.ts';
import type { InstantAlter, Settings, TableChange } from '../facts.ts';
import { alterBody, invalidSql, type Statement } from '../read/statement.ts';
import { columnSql, type OwnKey, type Shape } from '../shape.ts';
import { instantState } from '../swap/instant.ts';

/** One column through the statements. */
interface Line {
  /** Its name in the live table; null if a statement added it. */
  origin: string | null;
  name: string;
  /** The line of the statement that converted its values. */
  convertedAt: number | null;
  /** Its definition when it was added, and the value that this gave existing rows. */
  birth?: { sql: string; value: string };
  /** The first number, if a statement gave it AUTO_INCREMENT. Null goes on from the live table's counter. */
  numberedFrom?: string | null;
}

/** Follows one table through a migration's statements. */
export class History {
  private readonly name: string;
  private readonly before: Shape | null;
  private readonly settings: Settings;
  private shape: Shape | null;
  private columns: Line[] | null;
  private keys: OwnKey[];
  private counter: string | null = null;
  private instant: InstantAlter[] | null = [];

  constructor(name: string, before: Shape | null, settings: Settings) {
    this.name = name;
    this.before = this.shape = before;
    this.settings = settings;
    this.keys = before?.foreignKeys ?? [];
    this.columns =
      before?.table.columns.map((column) => ({ origin: column.name, name: column.name, convertedAt: null })) ?? null;
  }

  /** `next` is the table's shape after the statement, and `algorithm` the way in which MySQL ran it. */
  add(statement: Statement, next: Shape | null, algorithm: string | null): void {
    const { shape, columns } = this;
    this.shape = next;
    this.counter = statement.counter ?? (statement.verb === 'alter' ? this.counter : null);
    if (statement.verb !== 'alter' || !shape || !next || !columns) {
      this.columns = this.instant = null;
      return;
    }
    this.columns = this.follow(statement, columns, shape, next);

    const from = instantState(shape, this.keys);
    const drops = statement.clauses.flatMap((clause) => clause.dropsForeignKey ?? clause.dropsConstraint ?? []);
    this.keys = this.keys.filter(({ name }) => !drops.some((dropped) => sameName(dropped, name)));
    // Recovery tells from the definition which statements have run, so one that leaves no trace must be repeatable.
    const traceable =
      instantState(next, this.keys) !== from ||
      !statement.clauses.some(({ renames }) => renames && !sameName(...renames));
    const possible = algorithm !== null && traceable && statement.parents.length === 0 && !mayRejectRows(shape, next);
    this.instant = possible && this.instant ? [...this.instant, { body: alterBody(statement, algorithm), from }] : null;
  }

  private follow({ clauses, line, counter }: Statement, columns: Line[], shape: Shape, next: Shape): Line[] {
    const staying = columns.filter(
      ({ name }) => !clauses.some(({ dropsColumn }) => dropsColumn !== undefined && sameName(dropsColumn, name)),
    );
    // MySQL forgets a table's counter only when its column is dropped.
    const numberedFrom = counter ?? (staying.some(({ name }) => columnOf(shape, name).autoIncrement) ? null : '1');
    const survivors = staying.map((column) => {
      const wanted =
        clauses.find(({ renames }) => renames && sameName(renames[0], column.name))?.renames?.[1] ?? column.name;
      const [old, now] = [columnOf(shape, column.name), next.table.columns.find(({ name }) => sameName(name, wanted))];
      if (!now)
        throw invalidSql(
          line,
          `what becomes of column ${column.name} cannot be told. Write its name as the table has it.`,
        );
      const converted =
        !keepsOrder(old, now) && !(old.dataType === now.dataType && old.charset === now.charset && isString(old));
      if (converted && column.origin !== null && column.convertedAt !== null) {
        throw invalidSql(
          line,
          `column ${column.name} was already converted on line ${column.convertedAt}, and rows are copied only once. Submit the two as separate changes.`,
        );
      }
      const numbered = now.autoIncrement && !old.autoIncrement && { numberedFrom };
      return { ...column, name: now.name, convertedAt: converted ? line : column.convertedAt, ...numbered };
    });
    const added = next.table.columns
      .filter(({ name }) => !survivors.some((column) => column.name === name))
      .map(({ name, autoIncrement }) => ({
        ...(autoIncrement && { numberedFrom }),
        origin: null,
        name,
        convertedAt: null,
        birth: { sql: columnSql(next, name), value: defaultSql(next, name, this.settings) },
      }));
    return [...survivors, ...added];
  }

  result(foreignKeys: OwnKey[]): TableChange {
    const { name, before, columns, shape, counter, instant } = this;
    const numbered = columns?.findLast(({ numberedFrom }) => numberedFrom !== undefined);
    return {
      name,
      before,
      after: shape && { ...shape, foreignKeys },
      carried:
        columns?.flatMap((column): [string, string][] =>
          column.origin === null ? [] : [[column.origin, column.name]],
        ) ?? null,
      fills: (columns ?? []).flatMap((column): [string, string][] =>
        column.birth && shape && column.birth.sql !== columnSql(shape, column.name)
          ? [[column.name, column.birth.value]]
          : [],
      ),
      counter,
      numbering: numbered && { column: numbered.name, first: numbered.numberedFrom ?? null },
      instant,
    };
  }
}

/** MySQL adds these to an empty table, and may refuse them to one with rows. The copy then fails with nothing changed. */
function mayRejectRows(before: Shape, after: Shape): boolean {
  return after.table.columns.some(
    (column) =>
      !column.nullable &&
      !column.hasDefault &&
      !column.generated &&
      (isDate(column) || /geom|point|line|polygon/.test(column.dataType)) &&
      !before.table.columns.some(({ name }) => sameName(name, column.name)),
  );
}
