import {
  type Keyspace,
  Role,
  type ServerAddress,
  type Shard,
  type ShardKey,
  type Topology,
} from '@railswitch/contract';
import { rangesOverlap, shardPicker, sameName } from '@railswitch/mysql';
import type { Meter, Meters } from './meters.ts';

/** What a client names as its database. */
export interface Target {
  keyspace: string;
  role: Role;
}

export const nameOf = ({ keyspace, role }: Target) => (role === 'primary' ? keyspace : `${keyspace}@${role}`);

export interface ServedShard extends Shard {
  role: Role;
  meter: Meter;
  /** The auto_increment_increment and offset that keep its ids apart from its siblings'; none if it has no sibling. */
  ids: { increment: number; offset: number } | undefined;
}

/** The shards that serve a keyspace for one role. */
export class Layout {
  readonly first: ServedShard;
  readonly sharded: boolean;
  private readonly pickers = new Map<ShardKey['function'], (value: Buffer) => number>();

  constructor(
    readonly keyspace: Keyspace,
    readonly role: Role,
    readonly shards: ServedShard[],
  ) {
    if (!shards[0]) throw new Error(`Keyspace ${keyspace.name} has no shard`);
    this.first = shards[0];
    this.sharded = shards.length > 1;
  }

  shardKey(table: string): ShardKey | undefined {
    const keys = Object.entries(this.keyspace.shardKeys);
    return (keys.find(([name]) => name === table) ?? keys.find(([name]) => sameName(name, table)))?.[1];
  }

  isReference(table: string): boolean {
    return this.keyspace.referenceTables.some((name) => sameName(name, table));
  }

  shardOf(fn: ShardKey['function'], value: Buffer): ServedShard | undefined {
    const pick =
      this.pickers.get(fn) ??
      shardPicker(
        this.shards.map(({ range }) => range),
        fn,
      );
    this.pickers.set(fn, pick);
    return this.shards[pick(value)];
  }
}

/** One topology, arranged for lookups. It never changes: new rules make a new atlas. */
export class Atlas {
  readonly servers: Map<string, ServerAddress>;
  readonly passwords: Map<string, string>;
  private readonly keyspaces: Map<string, Keyspace>;
  private readonly layouts = new Map<string, Layout>();
  private readonly rules = new Map<string, Map<string, string>>();

  constructor(
    readonly topology: Topology,
    private readonly meters: Meters,
  ) {
    this.servers = new Map(topology.servers.map((server) => [server.name, server]));
    this.passwords = new Map(topology.accounts.map(({ user, password }) => [user, password]));
    this.keyspaces = new Map(topology.keyspaces.map((keyspace) => [keyspace.name, keyspace]));
  }

  /** Reads `shop` or `shop@replica`. */
  target(database: string, defaultRole: Role = 'primary'): Target | undefined {
    const [name = '', suffix, ...more] = database.trim().split('@');
    const role = suffix === undefined ? defaultRole : Role.safeParse(suffix.toLowerCase()).data;
    const keyspace = this.keyspaces.has(name) ? name : [...this.keyspaces.keys()].find((each) => sameName(each, name));
    if (!role || keyspace === undefined || more.length > 0) return undefined;
    return { keyspace, role };
  }

  /** The keyspace that a rule sends a table to. Servers may ignore the case of table names, so rules do as well. */
  ruleFor(target: Target, table: string): string | undefined {
    const rules = this.rulesOf(target);
    return rules.get(table) ?? rules.get(table.toLowerCase());
  }

  /** The target's own layout, then those that its rules lead to. */
  layoutsOf(target: Target): Layout[] {
    const { keyspace, role } = target;
    const others = this.topology.rules.filter(
      (group) => group.keyspace === keyspace && group.role === role && group.tables.length > 0,
    );
    const names = new Set([keyspace, ...others.map(({ to }) => to)]);
    return [...names].flatMap((name) => this.layout({ keyspace: name, role }) ?? []);
  }

  layoutOf(target: Target, table: string): Layout | undefined {
    return this.layout({ keyspace: this.ruleFor(target, table) ?? target.keyspace, role: target.role });
  }

  private layout({ keyspace: name, role }: Target): Layout | undefined {
    const known = this.layouts.get(`${name}@${role}`);
    const keyspace = this.keyspaces.get(name);
    if (known || !keyspace) return known;
    const switched = this.topology.shardRules
      .filter((rule) => rule.keyspace === name && rule.role === role)
      .flatMap(({ shards, workflow }) => shards.map((shard) => ({ shard, workflow })));
    const staying = keyspace.shards
      .filter((own) => !switched.some(({ shard }) => rangesOverlap(own.range, shard.range)))
      .map((shard) => ({ shard, workflow: null }));
    // By range, so that every router gives a shard the same offset. "-" sorts before every hex digit.
    const all = [...switched, ...staying].sort((a, b) => (a.shard.range < b.shard.range ? -1 : 1));
    const shards = all.map(({ shard, workflow }, index) => ({
      ...shard,
      role,
      meter: this.meters.of({ keyspace: name, role, workflow }),
      ids: all.length > 1 ? { increment: all.length, offset: index + 1 } : undefined,
    }));
    const layout = new Layout(keyspace, role, shards);
    this.layouts.set(`${name}@${role}`, layout);
    return layout;
  }

  private rulesOf({ keyspace, role }: Target): Map<string, string> {
    const known = this.rules.get(`${keyspace}@${role}`);
    if (known) return known;
    const groups = this.topology.rules.filter((group) => group.keyspace === keyspace && group.role === role);
    const rules = new Map<string, string>();
    for (const { tables, to } of groups) for (const table of tables) rules.set(table.toLowerCase(), to);
    for (const { tables, to } of groups) for (const table of tables) rules.set(table, to);
    this.rules.set(`${keyspace}@${role}`, rules);
    return rules;
  }
}
