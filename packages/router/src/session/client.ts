import type { Dialect } from '@railswitch/mysql';
import type { Link } from '../backend/index.ts';
import { type Column, eof, type Login, ok, resultHead, SqlError, Status, type Wire } from '../protocol/index.ts';
import type { Statement } from '../sql/index.ts';
import { findRoute, type Layout, type Route, type Target, unknownKeyspace, type Work } from '../topology/index.ts';
import { type Context, nextChange } from './context.ts';
import { Links } from './links.ts';
import { Transaction } from './transaction.ts';

const routes = new WeakMap<Statement, Route>();
/** How long a keyspace that was added a moment ago may take to reach the router. */
const newKeyspaceMs = 200;

/** What a signed-in client has built up. */
export class Client {
  readonly links: Links;
  transaction = new Transaction();
  readonly work: Work = new Set();
  readonly temporaryTables = new Map<string, Layout>();
  target: Target | undefined;
  /** Where it has run LOCK TABLES. */
  locked: Link | undefined;
  /** Whether the last link that it used serves its present database. */
  settled = false;
  /** Set by KILL QUERY. */
  interrupted = false;
  held = false;
  /** Asked of a server when a statement first depends on it, and again after each SET. */
  settings: { ansiQuotes: boolean; utf8: boolean } | undefined;
  private noBackslashEscapes = false;

  constructor(
    readonly context: Context,
    readonly id: number,
    readonly wire: Wire,
    readonly login: Login,
  ) {
    this.links = new Links(context, id, login, {
      isNeeded: (link) => this.transaction.joined.has(link) || this.locked === link,
      onLost: () => wire.destroy('a server lost its part of the session'),
    });
  }

  get dialect(): Dialect {
    return { ansiQuotes: this.settings?.ansiQuotes, noBackslashEscapes: this.noBackslashEscapes };
  }

  get status(): number {
    return this.transaction.status | (this.noBackslashEscapes ? Status.noBackslashEscapes : 0);
  }

  /** Takes over what a server's last reply said of the session. */
  follow(status: number): void {
    this.noBackslashEscapes = (status & Status.noBackslashEscapes) !== 0;
    this.transaction.autocommit = (status & Status.autocommit) !== 0;
  }

  /**
   * Takes over how the home server starts a session, since drivers escape strings as the first OK tells them to.
   * Only a server that the router has never reached is asked.
   */
  async followDefaults(): Promise<void> {
    const { dialer, health } = this.context;
    try {
      await this.atHome(this.target, async ({ first }) => {
        const server = this.links.serverFor(first);
        if (dialer.statusOf(server) === undefined && !health.isDown(server)) await this.links.to(server);
        this.follow(dialer.statusOf(server) ?? Status.autocommit);
      });
    } catch (error) {
      // The client may never need that server, and hears of the failure if it does.
      if (!(error instanceof SqlError)) throw error;
    }
  }

  replyOk(flags = 0): void {
    this.wire.send(ok(this.status | flags));
  }

  replyRows(columns: Column[], rows: Buffer[], flags: number, warnings = 0): void {
    this.wire.sendAll([...resultHead(columns, this.status), ...rows, eof(this.status | flags, warnings)]);
  }

  async use(database: string): Promise<void> {
    if (!this.context.atlas.target(database)) await nextChange(this.context, newKeyspaceMs);
    const target = this.context.atlas.target(database);
    if (!target) throw unknownKeyspace(database.slice(0, 100));
    this.target = target;
    this.settled = false;
  }

  route(statement: Statement, target: Target | undefined): Route {
    const { atlas } = this.context;
    if (this.temporaryTables.size > 0) return findRoute(atlas, statement, target, this.temporaryTables);
    const known = routes.get(statement);
    if (known?.atlas === atlas && known.target?.keyspace === target?.keyspace && known.target?.role === target?.role)
      return known;
    const route = findRoute(atlas, statement, target, this.temporaryTables);
    routes.set(statement, route);
    return route;
  }

  /** The link for a statement that needs no database: the last one used, so that it sees what came before. */
  async anywhere(): Promise<Link> {
    const { holder } = this.links.variables;
    return holder && this.settled ? holder : this.atHome(this.target, (layout) => this.links.visit(layout.first));
  }

  /** Tries the keyspace's own shard, then, as a finished move may have left it nothing, where its tables went. */
  async atHome<T>(target: Target | undefined, attempt: (layout: Layout) => Promise<T>): Promise<T> {
    const { atlas, health } = this.context;
    const named = target ? [target] : atlas.topology.keyspaces.flatMap(({ name }) => atlas.target(name) ?? []);
    const isDown = (layout: Layout) => Number(health.isDown(this.links.serverFor(layout.first)));
    let failure: unknown;
    for (const layout of named.flatMap((each) => atlas.layoutsOf(each)).sort((a, b) => isDown(a) - isDown(b))) {
      try {
        const result = await attempt(layout);
        this.settled = true;
        return result;
      } catch (error) {
        if (!SqlError.is(error, 'unknownDatabase', 'unreachable', 'databaseDenied', 'accessDenied')) throw error;
        failure ??= error;
      }
    }
    throw (
      failure ??
      (target ? unknownKeyspace(target.keyspace) : SqlError.of('noDatabase', 'Railswitch has no keyspace yet'))
    );
  }

  async learnSettings(): Promise<NonNullable<Client['settings']>> {
    const link = await this.anywhere();
    const { rows } = await link.query(
      'SELECT CAST(@@sql_mode AS BINARY), CAST(@@character_set_client AS BINARY) LIMIT 1',
    );
    const [mode, characterSet] = rows[0]?.map(String) ?? [];
    this.follow(link.status);
    return (this.settings = {
      ansiQuotes: /ANSI_QUOTES/.test(mode ?? ''),
      utf8: /^(utf8|binary)/.test(characterSet ?? ''),
    });
  }

  /** Lets holds know when no statement, transaction or lock is left. */
  rest(): void {
    if (this.transaction.joined.size === 0 && !this.locked) this.context.holds.finish(this.work);
  }

  /** Forgets all but the database, as COM_RESET_CONNECTION does. */
  async reset(): Promise<void> {
    this.transaction = new Transaction();
    this.locked = this.settings = undefined;
    this.temporaryTables.clear();
    await this.links.reset();
    const { holder } = this.links.variables;
    if (holder) this.follow(holder.status);
    else await this.followDefaults();
  }

  close(): void {
    this.links.close();
    this.context.holds.finish(this.work);
  }
}
