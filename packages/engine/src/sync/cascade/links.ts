import {
  type Column,
  type ForeignKey,
  type Key,
  type ReferentialAction,
  type Session,
  type Table,
  type Watch,
  readForeignKeys,
  readTables,
  sameName,
  type TableId,
} from '@railswitch/mysql';
import { type Track } from '../track.ts';

/** A foreign key through which InnoDB changes one of our tables without logging it. */
export interface Link {
  key: ForeignKey;
  /** Our table that it reaches. */
  child: Track;
  /** Null when the parent is not one of our tables. */
  parent: Track | null;
  parentTable: Table;
  /** For a key further up, past a table of which we have no copy: the links that it sets off. Otherwise null. */
  onward: Link[] | null;
}

/** Referenced values whose children may have changed. */
export type Touched = Map<Link, Set<Key>>;

export const acts = (action: ReferentialAction): boolean => action === 'CASCADE' || action === 'SET NULL';
export const overlap = (a: string[], b: string[]): boolean =>
  a.some((name) => b.some((other) => sameName(name, other)));

/** Whether an operation on a key's parent, or what it cascades to, sets off the key below it. */
export function carriesOn(upper: ForeignKey, lower: ForeignKey): boolean {
  const deletes = upper.onDelete === 'CASCADE' && acts(lower.onDelete);
  return deletes || (overlap(upper.columns, lower.parentColumns) && acts(lower.onUpdate));
}

export const columnsOf = (table: Table, names: string[]): Column[] =>
  names.map((name) => table.columns.find((column) => sameName(column.name, name))!);

export const watchParent = ({ parentTable, key }: Link, more: string[] = []): Watch => ({
  table: parentTable,
  columns: columnsOf(parentTable, [
    ...key.parentColumns,
    ...more.filter((name) => !overlap([name], key.parentColumns)),
  ]),
  onlyWhenChanged: true,
});

export function touch(touched: Touched, link: Link, values: Iterable<Key>): void {
  const set = touched.get(link) ?? new Set();
  for (const value of values) if (!value.split(',').includes('NULL')) set.add(value);
  if (set.size > 0) touched.set(link, set);
}

/** The links to our tables on one server, which are given by `tableId`. */
export async function readLinks(session: Session, ours: Map<string, Track>, tableId: TableId): Promise<Link[]> {
  const byChild = new Map<string, ForeignKey[]>();
  for (const key of await readForeignKeys(session)) {
    if (acts(key.onDelete) || acts(key.onUpdate))
      byChild.set(tableId(key.child), [...(byChild.get(tableId(key.child)) ?? []), key]);
  }
  const link = async (key: ForeignKey, child: Track, onward: Link[] | null): Promise<Link[]> => {
    const parent = ours.get(tableId(key.parent)) ?? null;
    const table = parent?.flow.table ?? (await readTables(session, key.parent.database, [key.parent.table]))[0];
    return table ? [{ key, child, parent, parentTable: { ...table, ...key.parent }, onward }] : [];
  };
  const all: Link[] = [];
  for (const [id, child] of ours) {
    const links: Link[] = [];
    for (const key of byChild.get(id) ?? []) links.push(...(await link(key, child, null)));
    for (const lower of links) {
      const uppers = lower.parent && !lower.onward ? [] : (byChild.get(tableId(lower.key.parent)) ?? []);
      for (const key of uppers.filter((upper) => carriesOn(upper, lower.key))) {
        const known = links.find((each) => each.key === key && each.onward);
        if (known) known.onward!.push(lower);
        else links.push(...(await link(key, child, [lower])));
      }
    }
    all.push(...links);
  }
  return all;
}
