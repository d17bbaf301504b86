import type { Shard, ShardKey, Side } from '@railswitch/contract';
import type { Trigger } from '@railswitch/mysql';
import type { Place } from '../sync/index.ts';
import type { Context, Job } from '../kind/index.ts';

/** A table with what spreads it over each side's shards. A side without a key has it whole on every shard. */
export type MovedTable = { name: string } & Partial<Record<Side, ShardKey>>;

export interface ObjectName {
  type: 'FUNCTION' | 'PROCEDURE' | 'VIEW' | 'EVENT';
  name: string;
}

/** What moves from where to where. A reshard is the case in which both sides are shards of one keyspace. */
export interface Layout {
  source: { keyspace: string; shards: Shard[] };
  target: { keyspace: string; shards: Shard[] };
  /** The shards of a resharded keyspace that take no part. */
  bystanders: Shard[];
  tables: MovedTable[];
  /** Whether views, routines and events move too. */
  whole: boolean;
  /** The tables that were left out of a whole database. */
  excluded: string[];
  /** Whether the source ignores the case of the names of tables and databases. */
  foldsCase?: boolean;
}

export interface Facts extends Layout {
  objects: ObjectName[];
  /** The tables' own triggers as last read from the side that took writes, kept for a change to them that is cut short. */
  triggers: Trigger[];
  /** During a switch, the events that must run on whichever side takes writes when it ends. */
  runningEvents: string[] | null;
  /** The target databases that did not exist. Null until anything is created. */
  newDatabases: { server: string; database: string }[] | null;
  /** Tables that are still being copied under their staging names. */
  staged: string[];
  turn: number;
  switching: boolean;
}

export type MoveJob = Job<unknown, Facts>;
export type Connected = Pick<Context, 'sessions' | 'options'>;

export const isReshard = ({ source, target }: Layout) => source.keyspace === target.keyspace;
export const tableNames = ({ tables }: Layout) => tables.map(({ name }) => name);
export const serversOf = (shards: Shard[]) => [...new Set(shards.map(({ primary }) => primary))];
export const placeOf = ({ primary, database, range }: Shard, table: string): Place => ({
  server: primary,
  database,
  range,
  table,
});
export const placesOf = (shards: Shard[], tables: string[]) =>
  shards.flatMap((shard) => tables.map((table) => placeOf(shard, table)));

export const sidePlaces = (layout: Layout, side: Side) => placesOf(layout[side].shards, tableNames(layout));

export const saveFacts = (job: MoveJob, change: Partial<Facts>) => job.save({ facts: { ...job.facts, ...change } });

/** A few of many names, for a message. */
export const some = (names: string[], most = 10) =>
  names.slice(0, most).join(', ') + (names.length > most ? ` and ${names.length - most} more` : '');

/** A side as users know it. */
export function describe(layout: Layout, side: Side): string {
  const { keyspace, shards } = layout[side];
  const ranges = shards.map(({ range }) => range);
  return isReshard(layout) ? `${keyspace}'s ${side} shards (${some(ranges, 4)})` : `keyspace ${keyspace}`;
}
