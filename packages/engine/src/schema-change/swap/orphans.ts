import { Problem } from '@railswitch/contract';
import { type ForeignKey, quoteId, quoteTable, type Session, type TableName } from '@railswitch/mysql';
import { placeKey, sameTable } from '../shape.ts';
import type { Swap } from '../steps.ts';

const SUSPECTS = 20;

/** The foreign keys that the table's rows have not had to satisfy so far. */
export function addedKeys({ from, to, carried, live, instant }: Swap): ForeignKey[] {
  const renamed = (column: string) => carried?.find(([source]) => source === column)?.[1];
  const held = (from?.foreignKeys ?? []).map(({ columns, parent }) => JSON.stringify([columns.map(renamed), parent]));
  const added = instant
    ? []
    : (to?.foreignKeys ?? []).filter(
        ({ columns, parent }) => !carried || !held.includes(JSON.stringify([columns, parent])),
      );
  return added.map((key) => placeKey(key, live));
}

/** Selects the values of the child `c` that no row of the parent `p` has. */
export function orphansSql(
  { columns, parentColumns }: ForeignKey,
  child: string,
  parent: string,
  [c, p] = ['c', 'p'],
): string {
  const cells = columns.map((column) => `${c}.${quoteId(column)}`);
  const match = parentColumns.map((column, at) => `${p}.${quoteId(column)} = ${cells[at]}`);
  const shown = cells.map(
    (cell) =>
      `IF(CHARSET(${cell}) = 'binary' AND CHARSET(CONCAT(${cell})) = 'binary', CONCAT('0x', HEX(${cell})), CONVERT(${cell} USING utf8mb4))`,
  );
  return `SELECT CONCAT_WS(', ', ${shown.join(', ')}) FROM ${child} WHERE ${cells.map((cell) => `${cell} IS NOT NULL`).join(' AND ')}
    AND NOT EXISTS (SELECT 1 FROM ${parent} WHERE ${match.join(' AND ')})`;
}

/** Foreign keys are added without MySQL's check, which would copy the table again. This search stands in for it. */
export class OrphanSearch {
  private readonly searches: { key: ForeignKey; aliases: [string, string] }[];
  private readonly arriving: (table: TableName) => TableName;

  constructor(swaps: Swap[]) {
    const swapOf = (table: TableName) => swaps.find(({ live, instant }) => !instant && sameTable(live, table));
    this.arriving = (table) => swapOf(table)?.arriving ?? table;
    this.searches = swaps
      .flatMap(addedKeys)
      .map((key, at) => ({ key, aliases: [`_rs_child${at}`, `_rs_parent${at}`] }));
  }

  get needed(): boolean {
    return this.searches.length > 0;
  }

  /** What a session that holds table locks must lock to search. */
  get locks(): string[] {
    return this.searches.flatMap(({ key, aliases }) =>
      [key.child, key.parent].map((table, at) => `${quoteTable(this.arriving(table))} AS ${aliases[at]} READ`),
    );
  }

  /** One sentence for each of the first few orphans, before the swap or after it. */
  async find(session: Session, when: 'before' | 'after' = 'before'): Promise<string[]> {
    const found: string[] = [];
    for (const { key, aliases } of this.searches) {
      const [child, parent] = [key.child, key.parent].map(
        (table, at) => `${quoteTable(when === 'before' ? this.arriving(table) : table)} ${aliases[at]}`,
      );
      const rows = await session.rows(`${orphansSql(key, child!, parent!, aliases)} LIMIT ${SUSPECTS}`);
      found.push(
        ...rows.map(
          ([values]) =>
            `${key.child.table} has ${key.columns.join(', ')} = ${values?.slice(0, 200)}, for which foreign key ${key.name} finds no row of ${key.parent.table}.`,
        ),
      );
    }
    return [...new Set(found)];
  }
}

export function rejectOrphans(orphans: string[]): void {
  if (orphans.length === 0) return;
  throw new Problem(
    'rows-rejected',
    `${orphans.slice(0, 5).join('\n')}\nThe table is unchanged. Mend those rows and retry, or abort.`,
  );
}
