import { Problem } from '@railswitch/contract';
import { type Gtid, readTables, statementEffect, type TableId } from '@railswitch/mysql';
import type { Flow, Place } from '../flow.ts';
import type { Host } from '../host.ts';
import { ownerOf } from '../own.ts';
import { Reach } from './reach.ts';
import type { Track } from '../track.ts';

/** DDL that the stream met on a source table. */
export interface SourceDdl {
  sql: string;
  /** The statement's default database. */
  database: string;
  flows: Flow[];
}

const REACH_KEPT_MS = 10_000;
const excerpt = (sql: string) => (sql.length > 300 ? `${sql.slice(0, 300)}…` : sql);

/** A logged statement after which the stream must start again, and compare these tables whole. */
export class Redefined extends Error {
  readonly server: string;
  readonly gtid: Gtid;
  readonly tracks: Track[];
  /** Set for a user's DDL on a source table, which the workflow may refuse to go past. */
  readonly ddl: (SourceDdl & { truncates: boolean }) | null;

  constructor(server: string, { gtid, sql }: Logged, tracks: Track[], ddl: Redefined['ddl']) {
    super(`A statement on ${server} changed a table that this workflow depends on: ${excerpt(sql)}`);
    this.server = server;
    this.gtid = gtid;
    this.tracks = tracks;
    this.ddl = ddl;
  }
}

interface Logged {
  gtid: Gtid;
  sql: string;
  database: string;
}

interface Involved {
  place: Pick<Place, 'database' | 'table'>;
  track: Track;
  as: 'source' | 'target' | 'parent';
}

/** Judges the statements in one server's binlog, which change rows without naming them. */
export class Statements {
  /** One has been heeded that will end the stream when it is judged. */
  redefining = false;
  private readonly host: Host;
  private readonly server: string;
  private readonly tableId: TableId;
  private readonly involved = new Map<string, Involved[]>();
  private reach: Reach | undefined;

  constructor(host: Host, server: string, tableId: TableId) {
    this.tableId = tableId;
    this.host = host;
    this.server = server;
  }

  involve(each: Involved): void {
    this.involved.set(this.tableId(each.place), [...(this.involved.get(this.tableId(each.place)) ?? []), each]);
  }

  private hit(effect: ReturnType<typeof statementEffect>): Involved[] {
    if (!('tables' in effect)) return [];
    const dropped = effect.databases.flatMap((database) =>
      [...this.involved.values()]
        .flat()
        .filter(({ place }) => this.tableId({ ...place, database }) === this.tableId(place)),
    );
    return [...dropped, ...effect.tables.flatMap((table) => this.involved.get(this.tableId(table)) ?? [])];
  }

  heeds(sql: string, database: string): boolean {
    if (ownerOf(sql) === this.host.id) return false;
    const effect = statementEffect(sql, database);
    if (effect.type === 'dml') return true;
    const hit = this.hit(effect).length > 0;
    this.redefining ||= hit;
    return hit;
  }

  /** Returns if the statement leaves our tables alone. */
  async judge(logged: Logged): Promise<void> {
    const { sql, database } = logged;
    const effect = statementEffect(sql, database);
    if (effect.type === 'dml') return this.judgeWrite(logged, effect.names);
    const hit = this.hit(effect);
    const sources = hit.filter((each) => each.as === 'source');
    const byUser = sources.length > 0 && ownerOf(sql) === undefined;
    if (!byUser) for (const each of hit) if (each.as === 'target') await this.requireIntact(each, sql);
    const flows = [...new Set(sources.map(({ track }) => track.flow))];
    const ddl = byUser ? { sql, database, flows, truncates: effect.type === 'truncate' } : null;
    throw new Redefined(this.server, logged, [...new Set(hit.map(({ track }) => track))], ddl);
  }

  private async requireIntact({ place, track }: Involved, sql: string): Promise<void> {
    const [now] = await this.host.sessions.use(this.server, (session) =>
      readTables(session, place.database, [place.table]),
    );
    const intact = track.flow.columns.every(({ target }) => {
      const column = now?.columns.find(({ name }) => name === target.name);
      return column?.columnType === target.columnType && column.collation === target.collation;
    });
    if (intact) return;
    throw new Problem(
      'target-changed',
      `${place.database}.${place.table} on ${this.server}, which this workflow writes to, was changed by: ${excerpt(sql)}\nUndo that change and retry, or abort.`,
    );
  }

  private async judgeWrite({ sql, database }: Logged, names: string[]): Promise<void> {
    if (!this.reach || Date.now() - this.reach.readAt > REACH_KEPT_MS) {
      const read = [...this.involved.values()].flat().flatMap((each) => (each.as === 'target' ? [] : each.place));
      this.reach = await this.host.sessions.use(this.server, (session) => Reach.read(session, read));
    }
    if (!this.reach.isMentioned(names, database)) return;
    throw new Problem(
      'statement-logged',
      `A client of ${this.server} logged a statement in place of its rows, so its changes cannot be followed: ${excerpt(sql)}\n` +
        'Reconnect that client with binlog_format=ROW, then retry: every row is compared and mended.',
    );
  }
}
