import { setTimeout } from 'node:timers/promises';
import { type Credentials, Link, Variables } from '../backend/index.ts';
import { Command, SqlError, textCommand, toWire } from '../protocol/index.ts';
import { characterSetVariables } from '../sql/index.ts';
import type { ServedShard } from '../topology/index.ts';
import type { Context } from './context.ts';

/** How long a client competes for a connection to a server that has none left. */
const fullServerMs = 5000;

/** A client's connections to servers, each opened when it is first needed. */
export class Links {
  variables = new Variables();
  private readonly byServer = new Map<string, Link>();
  private closed = false;

  constructor(
    private readonly context: Context,
    private readonly id: number,
    private readonly login: Omit<Credentials, 'password'>,
    private readonly events: { isNeeded(link: Link): boolean; onLost(): void },
  ) {}

  get all(): Link[] {
    return [...this.byServer.values()];
  }

  serverFor(shard: ServedShard): string {
    // A transaction keeps the replica that it began on.
    const begun =
      shard.role === 'primary'
        ? undefined
        : [...shard[shard.role], shard.primary].find((server) => this.byServer.get(server)?.inTransaction);
    return begun ?? this.context.health.serverFor(shard, this.id);
  }

  /** The link that can run a statement on the shard as it stands, with no preparation. */
  ready(shard: ServedShard, writes: boolean): Link | undefined {
    const link = this.variables.holder;
    if (link?.database !== shard.database || link.server.name !== this.serverFor(shard) || this.isOutdated(link))
      return undefined;
    return !writes || link.ids === idSettings(shard) ? link : undefined;
  }

  /** A link to the shard's server, with the client's variables and the shard's database. */
  async enter(shard: ServedShard, writes = false): Promise<Link> {
    const link = await this.visit(shard);
    await this.use(link, shard);
    const ids = idSettings(shard);
    if (writes && link.ids !== ids) {
      await link.run(`SET ${ids || 'auto_increment_increment = DEFAULT, auto_increment_offset = DEFAULT'}`);
      link.ids = ids;
    }
    return link;
  }

  /** Like `enter`, but leaves the database as it is. A replica that cannot be reached is passed over. */
  async visit(shard: ServedShard): Promise<Link> {
    for (;;) {
      const server = this.serverFor(shard);
      try {
        const link = await this.to(server);
        if (this.variables.holder !== link) await this.variables.moveTo(link);
        return link;
      } catch (error) {
        if (!SqlError.is(error, 'unreachable') || this.serverFor(shard) === server) throw error;
      }
    }
  }

  async use(link: Link, { database }: ServedShard): Promise<void> {
    if (link.database === database) return;
    await link.command(textCommand(Command.initDatabase, toWire(database)));
    link.database = database;
  }

  async to(server: string): Promise<Link> {
    const known = this.byServer.get(server);
    if (known && !(this.isOutdated(known) && (await this.release(known)))) return known;
    const link = await this.open(server);
    if (this.closed) void link.close();
    else this.byServer.set(server, link);
    // A change of user may name a collation whose number does not fit the one byte that a sign-in has for it.
    const { collation } = this.login;
    if (collation > 0xff) await link.run(`SET ${characterSetVariables.map((name) => `${name} = ${collation}`).join()}`);
    return link;
  }

  /** Closes a link if nothing would be lost with it. */
  async release(link: Link): Promise<boolean> {
    if (link.pinned || this.events.isNeeded(link)) return false;
    if (this.variables.holder === link) await this.variables.save();
    this.forget(link);
    await link.close();
    return true;
  }

  /** Passes a ping on, lest `wait_timeout` end a link that the client could not do without. */
  async keepAlive(): Promise<void> {
    for (const link of this.all) if (this.isIrreplaceable(link)) await link.ping();
  }

  /** Pools reset a connection at every use, so the links are kept. */
  async reset(): Promise<void> {
    const { holder = this.all[0], role } = this.variables;
    // MySQL keeps the active roles through a reset.
    this.variables = new Variables(role);
    for (const link of this.all) await link.reset();
    if (!holder) return;
    await this.variables.moveTo(holder);
    // A reset leaves the server's default character set, which links that are opened later must be given.
    this.variables.mayHaveChanged(characterSetVariables);
  }

  close(): void {
    this.closed = true;
    for (const link of this.all) {
      this.forget(link);
      void link.close();
    }
  }

  private isOutdated({ server }: Link): boolean {
    const now = this.context.atlas.servers.get(server.name);
    return now !== server && (now?.host !== server.host || now.port !== server.port || now.tls !== server.tls);
  }

  private forget(link: Link): void {
    this.byServer.delete(link.server.name);
    if (this.variables.holder === link) this.variables.holder = undefined;
  }

  private async open(name: string): Promise<Link> {
    const { atlas, dialer, health, router } = this.context;
    const server = atlas.servers.get(name);
    if (!server) throw SqlError.of('unreachable', `The router knows no server named ${name}`);
    const deadline = Date.now() + fullServerMs;
    for (let attempt = 1; ; attempt++) {
      try {
        const password = atlas.passwords.get(this.login.user) ?? '';
        return new Link(server, await dialer.dial(server, { ...this.login, password }), (link) => this.lost(link));
      } catch (error) {
        if (SqlError.is(error, 'unreachable')) health.markDown(name);
        if (!SqlError.is(error, 'tooManyConnections') || (attempt > 20 && Date.now() > deadline)) throw error;
        if (!(await router.spare(name))) await setTimeout(10 * attempt);
      }
    }
  }

  private lost(link: Link): void {
    if (this.byServer.get(link.server.name) !== link) return;
    const irreplaceable = this.isIrreplaceable(link);
    this.forget(link);
    if (irreplaceable) this.events.onLost();
  }

  private isIrreplaceable(link: Link): boolean {
    return link.pinned || this.events.isNeeded(link) || (this.variables.holder === link && this.variables.unsaved);
  }
}

const idSettings = ({ ids }: ServedShard) =>
  ids ? `auto_increment_increment = ${ids.increment}, auto_increment_offset = ${ids.offset}` : '';
