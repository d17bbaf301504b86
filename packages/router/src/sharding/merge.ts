import { type Cell, type Column, parseRow, refusal, row, Type } from '../protocol/index.ts';
import type { Scatter } from './scatter.ts';
import type { Fold } from './select-list.ts';
import { compare, formatExact, identity, parseTotal, type Sortable, sortable, type SortKey } from './sort-keys.ts';

const memoryLimit = 128 * 2 ** 20;
/** Roughly what a held cell costs beyond its bytes. */
const cellOverhead = 120;

const sizeOf = (cells: Cell[]) => cells.reduce((sum, cell) => sum + cellOverhead + (cell?.length ?? 0), 0);

/** Makes one result of the shards' rows, where it must see them all before it can give the first. */
export class Merge {
  private rows: Cell[][] = [];
  private readonly groups = new Map<string, Cell[]>();
  private size = 0;

  constructor(
    private readonly scatter: Scatter,
    private readonly columns: Column[],
    private readonly binary: boolean,
  ) {}

  add(payload: Buffer): void {
    if (this.size > memoryLimit) return;
    const { groups, offset, limit } = this.scatter;
    const cells = parseRow(Buffer.from(payload), this.columns, this.binary);
    const id = groups?.keys.map((key) => identity(this.valueOf(key, cells))).join();
    const group = id === undefined ? undefined : this.groups.get(id);
    if (group) {
      for (const fold of groups?.folds ?? []) this.fold(fold, group, cells);
      return;
    }
    if (id !== undefined) this.groups.set(id, cells);
    this.rows.push(cells);
    this.size += sizeOf(cells);
    if (groups || this.rows.length < 2 * (offset + limit) + 1000) return;
    this.rows = this.sorted().slice(0, offset + limit);
    this.size = this.rows.reduce((sum, kept) => sum + sizeOf(kept), 0);
  }

  finish(shown: Column[]): Buffer[] {
    if (this.size > memoryLimit) {
      throw refusal(
        `sorting or grouping its rows across shards takes more than ${memoryLimit / 2 ** 20} MB. Narrow it, or add a LIMIT`,
      );
    }
    const { offset, limit } = this.scatter;
    return this.sorted()
      .slice(offset, offset + limit)
      .map((cells) => row(cells, shown, this.binary));
  }

  private valueOf(key: SortKey, cells: Cell[]): Sortable {
    return sortable(key, cells, this.columns, this.binary);
  }

  private sorted(): Cell[][] {
    const { order } = this.scatter;
    const keyed = this.rows.map((cells) => ({ cells, values: order.map(({ key }) => this.valueOf(key, cells)) }));
    keyed.sort((a, b) => {
      for (const [index, { descending }] of order.entries()) {
        const difference = compare(a.values[index] ?? null, b.values[index] ?? null);
        if (difference !== 0) return descending ? -difference : difference;
      }
      return 0;
    });
    return keyed.map(({ cells }) => cells);
  }

  private fold(fold: Fold, group: Cell[], cells: Cell[]): void {
    const [held, added, column] = [group[fold.cell], cells[fold.cell], this.columns[fold.cell]];
    if (!added || !column) return;
    if (fold.by === 'sum') {
      group[fold.cell] = held ? this.sum(held, added, column) : added;
      return;
    }
    const difference = compare(this.valueOf(fold.key, cells), this.valueOf(fold.key, group));
    if (held && (fold.by === 'least' ? difference >= 0 : difference <= 0)) return;
    group[fold.cell] = added;
    group[group.length + fold.key.cell] = cells.at(fold.key.cell) ?? null;
  }

  private sum(held: Buffer, added: Buffer, column: Column): Buffer {
    const [a, b] = [parseTotal(held, column, this.binary), parseTotal(added, column, this.binary)];
    const fixedWidth = Buffer.alloc(8);
    if (typeof a === 'bigint' && typeof b === 'bigint') {
      if (!this.binary || column.type !== Type.longLong)
        return Buffer.from(formatExact(a + b, held.toString().split('.')[1]?.length ?? 0));
      fixedWidth.writeBigInt64LE(BigInt(formatExact(a + b, 0)));
      return fixedWidth;
    }
    const total = Number(a) + Number(b);
    if (!this.binary) return Buffer.from(String(total).replace('e+', 'e'));
    fixedWidth.writeDoubleLE(total);
    return fixedWidth;
  }
}
