import { type Key, keyInSql, quoteId, sameName, inBatches } from '@railswitch/mysql';
import type { Backlog, KeySets } from '../follow/backlog.ts';
import { MOST_KEYS } from '../follow/collector.ts';
import type { Hindsight } from './hindsight.ts';
import type { Lane } from '../lane.ts';
import { type Link, type Touched, acts, carriesOn, overlap, touch } from './links.ts';
import { selectKeys } from '../lookup.ts';
import { type Selection, everything } from '../selection.ts';
import { type SideName, type Track } from '../track.ts';

type Operation = 'insert' | 'update' | 'delete';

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

/** Finds the rows that foreign key cascades changed, by looking up the children of the parents that the binlog names. */
export class Cascades {
  /** The links that end at our tables. The same one on several shards counts once. */
  private readonly links = new Map<string, Link>();
  private chains: Set<Link> | undefined;

  /** Gives the link that stands for this one. */
  adopt(link: Link): Link {
    if (link.onward) return link;
    const name = `${link.child.flow.id}\0${link.key.name}`;
    if (!this.links.has(name)) this.links.set(name, link);
    return this.links.get(name)!;
  }

  /** The links that a cascade through this one can set off. */
  private below(link: Link): Link[] {
    return this.from(link.child).filter((lower) => carriesOn(link.key, lower.key));
  }

  private from(parent: Track): Link[] {
    return [...this.links.values()].filter((link) => link.parent === parent);
  }

  /** Whether a link's parent can itself be changed by a cascade. */
  private chained(link: Link): boolean {
    return [...this.links.values()].some((upper) => upper.child === link.parent && carriesOn(upper.key, link.key));
  }

  /** A chain is found link by link on the target, so its rows must change there in one transaction. */
  get hasChains(): boolean {
    return (this.chains ??= new Set([...this.links.values()].filter((link) => this.chained(link)))).size > 0;
  }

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
  async expand(lane: Lane, touched: Touched, backlog: Backlog, hindsight?: Hindsight): Promise<void> {
    const seen: Touched = new Map();
    const queue = [...touched];
    for (const [link, values] of queue) {
      const fresh = [...values].filter((value) => !seen.get(link)?.has(value));
      touch(seen, link, fresh);
      if (fresh.length === 0) continue;
      const next = await (link.onward ? hindsight?.trace(link, fresh) : this.lookUp(lane, link, fresh, backlog.keys));
      if (next) queue.push(...next);
      else for (const track of this.descendants(link.child)) backlog.rescans.add(track);
    }
  }

  /** Gives the values that the children are in turn parents with, or null where the children cannot be named. */
  private async lookUp(lane: Lane, link: Link, values: Key[], keys: KeySets): Promise<Touched | null> {
    const next: Touched = new Map();
    const { child, key } = link;
    const below = this.below(link);
    if (below.length > 0 && (!child.mark.done || child.key.length === 0)) return null;
    if (child.key.length === 0) {
      keys.add(child, ['']);
      return next;
    }
    // Where a cascade rewrites a child's key, only the source knows the new one.
    const rekeys = overlap(key.columns, [
      ...child.keyNames.sources,
      ...below.flatMap((lower) => lower.key.parentColumns),
    ]);
    for (const side of rekeys ? (['targets', 'sources'] as const) : (['targets'] as const)) {
      const names = side === 'sources' ? key.columns : targetNames(child, key.columns);
      if (!names) return null;
      for (const some of inBatches(values, 1000)) {
        const where = `${keyInSql(
          names.map((name) => quoteId(name)),
          some,
        )} LIMIT ${MOST_KEYS}`;
        const slices = child.slices(side, { range: everything }).map((slice) => ({ ...slice, where, anyIndex: true }));
        const found = await selectKeys(child, lane, side, slices, child.keyColumns(side));
        if (found.length >= MOST_KEYS || keys.size >= 4 * MOST_KEYS) return null;
        keys.add(child, found);
        for (const lower of found.length > 0 ? below : []) {
          const columns = referenced(lower, side);
          if (!columns) return null;
          touch(next, lower, await selectKeys(child, lane, side, slices, columns));
        }
      }
    }
    return next;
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
