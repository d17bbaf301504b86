import {
  type ForeignKey,
  type Key,
  type ReferentialAction,
  type Session,
  type TableName,
  type Watch,
  keyInSql,
  quoteId,
  readForeignKeys,
  readTables,
} from '@railswitch/mysql';
import type { Backlog, KeySets } from './backlog.ts';
import { MOST_KEYS } from './collector.ts';
import type { Lane } from './lane.ts';
import { inBatches, selectKeys } from './lookup.ts';
import { type Selection, everything } from './selection.ts';
import { type SideName, type Track, sameName } from './track.ts';

type Operation = 'insert' | 'update' | 'delete';

/** A foreign key through which InnoDB changes one of our tables without logging it. */
export interface Link {
  key: ForeignKey;
  child: Track;
  /** Null when the parent is not one of our tables. */
  parent: Track | null;
  /** The key lies further up, past a table of which we have no copy, so the rows that it reaches cannot be named. */
  distant: boolean;
}

/** Referenced values whose children may have changed. */
export type Touched = Map<Link, Set<Key>>;

const acts = (action: ReferentialAction) => action === 'CASCADE' || action === 'SET NULL';
const overlap = (a: string[], b: string[]) => a.some((name) => b.some((other) => sameName(name, other)));
export const tableId = ({ database, table }: TableName): string => `${database}\0${table}`.toLowerCase();

/** Whether an operation on a key's parent, or what it cascades to, sets off the key below it. */
function carriesOn(upper: ForeignKey, lower: ForeignKey): boolean {
  const deletes = upper.onDelete === 'CASCADE' && acts(lower.onDelete);
  return deletes || (overlap(upper.columns, lower.parentColumns) && acts(lower.onUpdate));
}

/** The target's names for source columns, or null unless all of them are there with the same values. */
function targetNames({ flow }: Track, names: string[]): string[] | null {
  const found = names.flatMap((name) => {
    const copy = flow.columns.find(({ source }) => source && sameName(source.name, name));
    if (!copy?.source || copy.expression) return [];
    const integers = copy.source.dataType.endsWith('int') && copy.target.dataType.endsWith('int');
    const alike = copy.source.columnType === copy.target.columnType && copy.source.collation === copy.target.collation;
    return integers || alike ? copy.target.name : [];
  });
  return found.length === names.length ? found : null;
}

export function touch(touched: Touched, link: Link, values: Iterable<Key>): void {
  const set = touched.get(link) ?? new Set();
  for (const value of values) if (!value.split(',').includes('NULL')) set.add(value);
  if (set.size > 0) touched.set(link, set);
}

/** Finds the rows that foreign key cascades changed, by looking up the children of the parents that the binlog names. */
export class Cascades {
  private readonly links = new Map<string, Link>();

  /** Reads one server's foreign keys, and gives the parents to watch there. */
  async load(session: Session, ours: Map<string, Track>): Promise<Map<Watch, Link>> {
    const byChild = new Map<string, ForeignKey[]>();
    for (const key of await readForeignKeys(session)) {
      if (!acts(key.onDelete) && !acts(key.onUpdate)) continue;
      byChild.set(tableId(key.child), [...(byChild.get(tableId(key.child)) ?? []), key]);
    }
    const watches = new Map<Watch, Link>();
    for (const [id, child] of ours) {
      const direct = byChild.get(id) ?? [];
      const keys = new Set(direct);
      for (const key of keys) {
        const parent = ours.get(tableId(key.parent)) ?? null;
        const table = parent?.flow.table ?? (await readTables(session, key.parent.database, [key.parent.table]))[0];
        if (!table) continue;
        const distant = !direct.includes(key);
        const name = [child.flow.id, key.child.table, key.name].join('\0');
        const link = this.links.get(name) ?? { key, child, parent, distant };
        this.links.set(name, link);
        const columns = key.parentColumns.map((each) => table.columns.find((column) => sameName(column.name, each))!);
        watches.set({ table: { ...table, ...key.parent }, columns, onlyWhenChanged: true }, link);
        if (parent && !distant) continue;
        for (const upper of byChild.get(tableId(key.parent)) ?? []) if (carriesOn(upper, key)) keys.add(upper);
      }
    }
    return watches;
  }

  /** The links that a cascade through this one can set off. */
  private below(link: Link): Link[] {
    return this.from(link.child).filter((lower) => carriesOn(link.key, lower.key));
  }

  private from(parent: Track): Link[] {
    return [...this.links.values()].filter((link) => link.parent === parent && !link.distant);
  }

  /** Whether a link's parent can itself be changed by a cascade. */
  private chained(link: Link): boolean {
    return [...this.links.values()].some((upper) => upper.child === link.parent && carriesOn(upper.key, link.key));
  }

  /** A chain is found link by link on the target, so its rows must change there in one transaction. */
  get hasChains(): boolean {
    return (this.chains ??= new Set([...this.links.values()].filter((link) => this.chained(link)))).size > 0;
  }

  private chains: Set<Link> | undefined;

  /** An inserted parent matters in a chain: a cascade may have removed an earlier row of that value unseen. */
  matters(link: Link, operation: Operation): boolean {
    if (operation === 'insert') return this.hasChains && this.chains!.has(link);
    return acts(operation === 'delete' ? link.key.onDelete : link.key.onUpdate);
  }

  involves(track: Track): boolean {
    return [...this.links.values()].some((link) => link.child === track);
  }

  /** A table with all that cascades can reach from it. */
  descendants(track: Track): Set<Track> {
    const found = new Set([track]);
    for (const each of found) for (const link of this.from(each)) found.add(link.child);
    return found;
  }

  /** Adds the touched values' children to the backlog, and their children in turn. */
  async expand(lane: Lane, touched: Touched, backlog: Backlog): Promise<void> {
    const seen: Touched = new Map();
    const queue = [...touched];
    for (const [link, values] of queue) {
      const fresh = [...values].filter((value) => !seen.get(link)?.has(value));
      touch(seen, link, fresh);
      const next: Touched = new Map();
      if (fresh.length === 0 || (await this.lookUp(lane, link, fresh, backlog.keys, next))) queue.push(...next);
      else for (const track of this.descendants(link.child)) backlog.rescans.add(track);
    }
  }

  /** False where the children cannot be named. */
  private async lookUp(lane: Lane, link: Link, values: Key[], keys: KeySets, next: Touched): Promise<boolean> {
    const { child, key } = link;
    const below = this.below(link);
    if (link.distant || (below.length > 0 && (!child.mark.done || child.key.length === 0))) return false;
    if (child.key.length === 0) {
      keys.add(child, ['']);
      return true;
    }
    // Where a cascade rewrites a child's key, only the source knows the new one.
    const rekeys = overlap(key.columns, [
      ...child.keyNames.sources,
      ...below.flatMap((lower) => lower.key.parentColumns),
    ]);
    for (const side of rekeys ? (['targets', 'sources'] as const) : (['targets'] as const)) {
      const names = side === 'sources' ? key.columns : targetNames(child, key.columns);
      if (!names) return false;
      for (const some of inBatches(values, 1000)) {
        const where = `${keyInSql(
          names.map((name) => quoteId(name)),
          some,
        )} LIMIT ${MOST_KEYS}`;
        const slices = child.slices(side, { range: everything }).map((slice) => ({ ...slice, where, anyIndex: true }));
        const found = await selectKeys(child, lane, side, slices, child.keyColumns(side));
        if (found.length >= MOST_KEYS || keys.size >= 4 * MOST_KEYS) return false;
        keys.add(child, found);
        for (const lower of found.length > 0 ? below : []) {
          const columns = referenced(lower, side);
          if (!columns) return false;
          touch(next, lower, await selectKeys(child, lane, side, slices, columns));
        }
      }
    }
    return true;
  }

  /**
   * The referenced values that the target has for the middle tables of chains. Syncing a row can take a value away
   * before the cascade that did so is read, and with it the way to that row's children.
   */
  async anchors(lane: Lane, work: KeySets): Promise<Touched> {
    const anchors: Touched = new Map();
    for (const link of this.hasChains ? this.chains! : []) {
      const parent = link.parent!;
      const columns = referenced(link, 'targets');
      for (const some of inBatches(columns ? (work.tracks.get(parent) ?? []) : [], 1000)) {
        const selection: Selection = { range: everything, keys: new Map(some) };
        touch(anchors, link, await selectKeys(parent, lane, 'targets', parent.slices('targets', selection), columns!));
      }
    }
    return anchors;
  }
}

function referenced({ parent, key }: Link, side: SideName) {
  const names = side === 'sources' ? key.parentColumns : targetNames(parent!, key.parentColumns);
  return names?.map((name, at) => ({ ...parent!.column(key.parentColumns[at]!), name }));
}
