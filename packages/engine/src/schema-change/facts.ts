import type { SchemaChangeRequest } from '@railswitch/contract';
import type { TableName, Trigger } from '@railswitch/mysql';
import type { Positions } from '../sync/index.ts';
import type { Job } from '../kind/index.ts';
import type { Statement } from './read/statement.ts';
import type { Shape } from './shape.ts';
import type { BothRelations } from './swap/relations.ts';

/** A shard's primary. */
export interface Site {
  server: string;
  database: string;
  range: string;
}

/** The server's own settings, under which MySQL's ALTER would have run. */
export interface Settings {
  sqlMode: string;
  utc: boolean;
}

/** An ALTER that MySQL does on the live table without reading its rows. */
export interface InstantAlter {
  body: string;
  /** The table's `instantState` before it. */
  from: string;
}

/** All that a migration does to one table. */
export interface TableChange {
  name: string;
  before: Shape | null;
  after: Shape | null;
  /** The columns whose values carry over, by old and new name. Null when the rows do not: created, dropped or both. */
  carried: [string, string][] | null;
  /** Values for new columns whose definition a later statement changed: existing rows get the first default. */
  fills: [column: string, sql: string][];
  /** An AUTO_INCREMENT value that the SQL asks for. */
  counter: string | null;
  /** A column that is added with AUTO_INCREMENT or given it, and its first number. Null goes on from the live counter. */
  numbering?: { column: string; first: string | null } | undefined;
  instant: InstantAlter[] | null;
}

/** Saved before any lock is taken, and kept until the catalog has shown how the cut-over went on every server. */
export interface Intent {
  relations: Record<string, BothRelations>;
  /** Servers that have cut over. */
  swapped: string[];
  /** Something has been done that can only be finished, not taken back. */
  committed: boolean;
}

export interface Facts {
  sites: Site[];
  settings: Settings;
  statements: Statement[];
  tables: TableChange[];
  /** Our tables keep their names and stand in databases of their own, since constraint names are unique per database. */
  apart: boolean;
  /** A revert goes `back` into the retired tables, or copies `afresh` when they cannot be brought up to date. */
  direction: 'forward' | 'back' | 'afresh';
  intent: Intent | null;
  /** Where each server's binlog stood under the cut-over's lock, where that is known. */
  positions: Positions;
  /** The triggers of dropped tables, by server, for a revert. */
  parked: Record<string, Trigger[]>;
}

export type ChangeJob = Job<SchemaChangeRequest, Facts>;

/**
 * `new`: the shadow. `old`: the retired table. `via`: a relay. `ids`: the numbers given to rows. `back`: a revert's
 * fresh copy. `kept`: a revert's stash.
 */
export type Role = 'new' | 'old' | 'via' | 'ids' | 'back' | 'kept';

export const standsApart = ({ apart }: Facts, role: Role): boolean => apart && role !== 'kept' && role !== 'ids';

export function placeOf({ id, facts }: { id: string; facts: Facts }, site: Site, name: string, role: Role): TableName {
  if (standsApart(facts, role)) return { database: sideDatabase(id, facts, site, role), table: name };
  const index = facts.tables.findIndex((table) => table.name === name);
  return { database: site.database, table: `_rs_${id}_${role}${index}_${name}`.slice(0, 64).trimEnd() };
}

export function sideDatabase(id: string, facts: Facts, site: Site, role: Role): string {
  return `_rs_${id}_${role}${facts.sites.findIndex(({ range }) => range === site.range)}`;
}

export const serversOf = (sites: Site[]): string[] => [...new Set(sites.map(({ server }) => server))];
