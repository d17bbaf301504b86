import { Problem } from '@railswitch/contract';
import {
  type Column,
  type ForeignKey,
  inBatches,
  type Key,
  keyFromRow,
  keyInSql,
  keySelectSql,
  quoteId,
  quoteTable,
  rowKey,
  sameName,
  type Session,
  type TableName,
} from '@railswitch/mysql';
import type { Interest } from '../../sync/index.ts';
import { keepsOrder, targetKey } from '../carried-key.ts';
import { columnOf } from '../columns.ts';
import { sameTable } from '../shape.ts';
import { type Copy, isCopy, type Swap } from '../steps.ts';
import { orphansSql } from './added-keys.ts';

const BATCH = 1000;

const tooWide = ({ name, child, parent }: ForeignKey) =>
  new Problem(
    'threshold-exceeded',
    `Rows of ${child.table} or ${parent.table} changed that the binlog does not name, as by a cascade, so foreign key ${name} has to be checked again. ` +
      'If this repeats, wait for a quieter moment or raise cutOverThresholdMs.',
  );

/** The live table's names for those of these columns that it has. */
const liveNames = ({ carried }: Copy, names: string[]) =>
  names.flatMap((name) => carried.find(([, to]) => sameName(to, name))?.[0] ?? []);

function keepsValues(step: Copy, name: string): boolean {
  const pair = step.carried.find(([, to]) => sameName(to, name));
  if (!pair || step.numbering?.column === pair[1]) return false;
  const [from, to] = [columnOf(step.from, pair[0]), columnOf(step.to, pair[1])];
  return keepsOrder(from, to) && !to.generated;
}

/** Where one new foreign key may have orphans. At first that is everywhere. */
export class Suspects {
  readonly interests: Interest[] = [];
  private readonly key: ForeignKey;
  private readonly columns: Column[];
  private readonly rowKey: string[];
  /** The child and the parent as they will be, each with the alias under which it is locked. */
  private readonly tables: [TableName, TableName];
  private readonly aliases: [string, string];
  private everywhere = true;
  /** How long the last search of all rows took. */
  private wholeMs = 0;
  /** Children, by their key in the live table. */
  private readonly rows = new Set<Key>();
  /** Values of the foreign key's columns. */
  private readonly values = new Set<Key>();

  constructor(id: string, key: ForeignKey, serial: number, swaps: Swap[]) {
    const swapOf = (table: TableName) => swaps.find(({ live, instant }) => !instant && sameTable(live, table));
    const [child, parent] = [swapOf(key.child)!, swapOf(key.parent)];
    this.key = key;
    this.columns = key.columns.map((name) => child.to!.table.columns.find((column) => sameName(column.name, name))!);
    this.rowKey = isCopy(child) ? targetKey(id, child) : [];
    this.tables = [child.relay ?? child.arriving, parent?.relay ?? parent?.arriving ?? key.parent];
    this.aliases = [`_rs_child${serial}`, `_rs_parent${serial}`];

    const noteIn = (suspects: Set<Key>) => (keys: Key[] | null) => {
      this.everywhere ||= keys === null;
      for (const each of keys ?? []) suspects.add(each);
    };
    if (isCopy(child)) {
      const namedBy = rowKey(child.from.table)?.columns.map(({ name }) => name) ?? [];
      const columns = liveNames(child, key.columns);
      this.interests.push({ table: key.child, columns, values: 'gained', namedBy, onRows: noteIn(this.rows) });
    }
    if (parent && !isCopy(parent)) return;
    const columns = parent ? liveNames(parent, key.parentColumns) : key.parentColumns;
    const namedBy = !parent || key.parentColumns.every((name) => keepsValues(parent, name)) ? columns : [];
    this.interests.push({ table: key.parent, columns, values: 'lost', namedBy, onRows: noteIn(this.values) });
  }

  /** What a session that holds table locks must lock to search. */
  get locks(): string[] {
    return this.tables.map((table, at) => `${quoteTable(table)} AS ${this.aliases[at]} READ`);
  }

  /** Clears the suspects that are no orphans now, and gives a sentence for each of the rest. Under the lock it has `lockedMs`. */
  async search(session: Session, lockedMs = Infinity): Promise<string[]> {
    const { key, columns, aliases } = this;
    const [child, parent] = this.tables.map((table, at) => `${quoteTable(table)} ${aliases[at]}`);
    const select = orphansSql(key, child!, parent!, aliases, [keySelectSql(columns, aliases[0])]);
    const among = (names: string[], keys: Set<Key>) => {
      const cells = names.map((name) => `${aliases[0]}.${quoteId(name)}`);
      return [...inBatches(keys, BATCH)].map((some) => keyInSql(cells, some));
    };
    // Under the lock, one orphan among the named spares the search of all rows.
    const places =
      this.everywhere && lockedMs === Infinity
        ? []
        : [...among(key.columns, this.values), ...among(this.rowKey, this.rows)];
    const found: (string | null)[][] = [];
    for (const place of places) found.push(...(await session.rows(`${select} AND ${place} LIMIT ${BATCH}`)));
    if (this.everywhere && found.length === 0) {
      if (this.wholeMs > lockedMs) throw tooWide(key);
      const start = performance.now();
      found.push(...(await session.rows(`${select} LIMIT ${BATCH}`)));
      this.wholeMs = performance.now() - start;
      this.everywhere = false;
    }
    this.everywhere ||= found.length >= BATCH;
    this.rows.clear();
    this.values.clear();
    for (const [, ...cells] of found.slice(0, BATCH)) this.values.add(keyFromRow(columns, cells));
    return found.map(
      ([shown]) =>
        `${key.child.table} has ${key.columns.join(', ')} = ${shown?.slice(0, 200)}, for which foreign key ${key.name} finds no row of ${key.parent.table}.`,
    );
  }
}
