import { createHash } from 'node:crypto';
import type { ShardKey } from '@railswitch/contract';
import {
  type Column,
  type Index,
  type Key,
  keyInSql,
  keyPartBytes,
  quoteId,
  quoteTable,
  rowKey,
  shardPicker,
  sameName,
} from '@railswitch/mysql';
import type { Flow, Place } from './flow.ts';
import { ANY_SOURCE, type KeyPart, type Range, type Selection, everything, rangeSql } from './selection.ts';

/** How far a table's copy has come. Everything up to `cursor` is on the target, and nothing after it. */
export interface CopyMark {
  cursor: Key | null;
  done: boolean;
  rows: number;
}

export type SideName = 'sources' | 'targets';

/** One table to read or write, with the condition that picks a selection's rows there. */
export interface Slice {
  place: Place;
  where: string;
  /** The condition is not on the key, so MySQL picks the index. */
  anyIndex?: boolean;
}

interface Router {
  column: Column;
  pick: (value: Buffer) => number;
}

/** A flow as a running stream holds it: its key worked out, and how far it is copied. */
export class Track {
  readonly flow: Flow;
  readonly index: Index | null;
  /**
   * The row key, then any sharding columns outside it. With those a key says which shard holds its row, and rows of
   * different shards that share a row key stay apart. Empty for a table without a key.
   */
  readonly key: Column[];
  readonly keyNames: Record<SideName, string[]>;
  /** The index's parts, on which ranges are cut. */
  readonly parts: Record<SideName, KeyPart[]>;
  readonly routers: Record<SideName, Router | null>;
  readonly sameServer: boolean;
  mark: CopyMark;
  rowsEstimated: number;
  /** Grows with every change that the binlog reports. */
  changes = 0;
  /** Rows copied from each source and to each target in this run. */
  readonly tally: Record<SideName, number[]>;

  constructor(flow: Flow, mark: CopyMark) {
    this.flow = flow;
    this.mark = mark;
    this.rowsEstimated = this.rowsByStatistics;
    this.tally = { sources: flow.sources.map(() => 0), targets: flow.targets.map(() => 0) };
    this.routers = {
      sources: this.router(flow.sources, flow.sourceShardKey),
      targets: this.router(flow.targets, flow.targetShardKey),
    };
    const found = rowKey(flow.table);
    this.index = found?.index ?? null;
    const sharding = [this.routers.sources, this.routers.targets].flatMap((router) => router?.column ?? []);
    const names = new Set((found ? [...found.columns, ...sharding] : []).map((column) => column.name));
    this.key = [...names].map((name) => this.column(name));
    this.keyNames = { sources: [...names], targets: [...names].map((name, at) => flow.targetKey?.[at] ?? name) };
    const parts = (side: SideName) =>
      (this.index?.parts ?? []).map(({ descending }, at) => ({
        name: this.keyNames[side][at]!,
        column: this.key[at]!,
        descending,
      }));
    this.parts = { sources: parts('sources'), targets: parts('targets') };
    const places = [...flow.sources, ...flow.targets];
    this.sameServer = places.length === 2 && places[0]!.server === places[1]!.server;
  }

  /** The definition is the first source's, and the others are taken to be of its size. */
  get rowsByStatistics(): number {
    return this.flow.table.rowsEstimated * this.flow.sources.length;
  }

  /** Saved keys and bounds mean something only while this stays the same. */
  get keyShape(): string {
    const columns = this.key.map(({ name, columnType, collation }) => [name, columnType, collation]);
    return createHash('sha256')
      .update(JSON.stringify([columns, this.index?.parts]))
      .digest('base64')
      .slice(0, 12);
  }

  column(name: string): Column {
    return this.flow.table.columns.find((column) => sameName(column.name, name))!;
  }

  private router(places: Place[], key: ShardKey | undefined): Router | null {
    if (!key || places.length === 1) return null;
    const ranges = places.map((place) => place.range);
    return { column: this.column(key.column), pick: shardPicker(ranges, key.function) };
  }

  /** The range that is on the target, or null before the first chunk. */
  get copied(): Range | null {
    if (this.mark.done) return everything;
    return this.mark.cursor === null ? null : { after: null, upTo: this.mark.cursor };
  }

  /** The shard on which the sharding function puts a key; negative where there is none. */
  home(side: SideName, key: Key): number {
    const router = this.routers[side];
    if (!router) return 0;
    const literal = key.split(',')[this.key.indexOf(router.column)];
    return literal && literal !== 'NULL' ? router.pick(keyPartBytes(router.column, literal)) : ANY_SOURCE;
  }

  /** The tables of one side that may hold a selection's rows. */
  slices(side: SideName, { range, keys }: Selection): Slice[] {
    const places = this.flow[side];
    const within = rangeSql(this.parts[side], range);
    if (!keys || this.key.length === 0) return places.map((place) => ({ place, where: within }));
    const lists: Key[][] = places.map(() => []);
    for (const [key, source] of keys) {
      const at = !this.routers[side] ? ANY_SOURCE : side === 'sources' ? source : this.home(side, key);
      if (at >= 0) lists[at]!.push(key);
      else for (const list of lists) list.push(key);
    }
    const names = this.keyNames[side].map((name) => quoteId(name));
    return lists.flatMap((list, index) =>
      list.length === 0 ? [] : { place: places[index]!, where: `${keyInSql(names, list)} AND ${within}` },
    );
  }

  /** `FROM … WHERE …` for a slice. It has no alias, since a session that holds table locks would have to lock that too. */
  from(side: SideName, { place, where, anyIndex }: Slice): string {
    const clustered = this.forceIndex ? ` FORCE INDEX (${quoteId(this.forceIndex)})` : ' USE INDEX ()';
    const hint = side === 'sources' && !anyIndex ? clustered : '';
    const partition = place.partition === undefined ? '' : ` PARTITION (${quoteId(place.partition)})`;
    return `FROM ${quoteTable(place)}${partition}${hint} WHERE ${where}`;
  }

  get forceIndex(): string | undefined {
    return this.index?.name;
  }

  /** A source slice as the derived table `s`, which MySQL merges away. */
  fromAliased(slice: Slice): string {
    const names = this.flow.table.columns.map((column) => quoteId(column.name));
    return `FROM (SELECT ${names.join(',')} ${this.from('sources', slice)}) s`;
  }

  /** The key's columns under one side's names, for `keySelectSql`. */
  keyColumns(side: SideName): Column[] {
    return this.key.map((column, at) => ({ ...column, name: this.keyNames[side][at]! }));
  }

  /** A key as a user would write it in a WHERE clause. */
  describe(key: Key): string {
    if (this.key.length === 0) return 'the whole table';
    const literals = key.split(',').map((literal) =>
      literal.replace(/^_(?:utf8\w*|ascii|latin1) ?X'((?:[2-6][0-9a-f]|7[0-9a-e])*)'$/i, (_, hex: string) => {
        return `'${Buffer.from(hex, 'hex').toString().replaceAll("'", "''")}'`;
      }),
    );
    return this.key.map((column, at) => `${column.name} = ${literals[at]}`).join(' AND ');
  }
}
