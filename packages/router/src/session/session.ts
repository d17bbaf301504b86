import type { Socket } from 'node:net';
import { LinkLost } from '../backend/index.ts';
import { Command, Hangup, type Login, newNonce, parseChangeUser, Reader, SqlError, Wire } from '../protocol/index.ts';
import { Client } from './client.ts';
import { listFields, query, setOption } from './commands.ts';
import type { Context } from './context.ts';
import { kill } from './kill.ts';
import { PreparedStatements } from './prepared-statements.ts';
import { authenticate, greet } from './sign-in.ts';

const signInLimits = { bytes: 64 * 1024, ms: 10_000 };

/** One client connection, from its greeting to its end. */
export class Session {
  readonly wire: Wire;
  client: Client | undefined;
  /** When its last command ended; 0 while it runs one. */
  idleSince = 0;
  private readonly nonce = newNonce();
  private statements: PreparedStatements | undefined;
  private sparing: Promise<unknown> | undefined;

  constructor(
    private readonly context: Context,
    private readonly id: number,
    socket: Socket,
  ) {
    this.wire = new Wire(socket, signInLimits.bytes);
    this.wire.onClose = () => this.client?.close();
  }

  /** Resolves when the connection has ended, and never rejects. */
  async serve(): Promise<void> {
    const { wire, context } = this;
    try {
      await this.signIn(() => greet(wire, context, this.id, this.nonce));
      wire.limit = context.maxPacketBytes;
      wire.settle();
      while (!wire.closed) {
        this.idleSince = performance.now();
        const payload = await wire.read();
        this.idleSince = 0;
        if (this.sparing) await this.sparing;
        try {
          await this.command(payload);
        } catch (error) {
          if (!(error instanceof SqlError) || isFatal(error, payload)) throw error;
          wire.send(error.payload);
        }
        this.client?.rest();
        if (wire.socket.writableNeedDrain) await wire.drained();
      }
    } catch (error) {
      // A lost server ends the client's connection too: an error packet would claim that the statement had failed.
      if (error instanceof SqlError) wire.send(error.payload);
      else if (error instanceof LinkLost) {
        if (!wire.closed) context.router.log(error.message);
      } else if (!(error instanceof Hangup))
        context.router.log(`A connection failed: ${error instanceof Error ? error.stack : String(error)}`);
    }
    wire.end();
    this.client?.close();
  }

  /** Whether it is idle and could do without its link to a server. */
  canSpare(server: string): boolean {
    const { client } = this;
    if (!client || this.idleSince === 0 || this.sparing || client.transaction.open || client.locked) return false;
    return client.links.all.some((link) => link.server.name === server && !link.pinned);
  }

  async spare(server: string): Promise<void> {
    const links = this.client?.links;
    const link = links?.all.find((each) => each.server.name === server);
    this.sparing = link && links?.release(link).catch(() => this.wire.destroy('its variables were lost'));
    await this.sparing;
    this.sparing = undefined;
  }

  private async signIn(readLogin: () => Promise<Login> | Login): Promise<void> {
    const { wire, context } = this;
    const timer = setTimeout(() => wire.destroy('it did not sign in'), signInLimits.ms);
    let login: Login;
    try {
      login = await readLogin();
      await authenticate(wire, context, login, this.nonce);
    } finally {
      clearTimeout(timer);
    }
    this.client?.close();
    const client = (this.client = new Client(context, this.id, wire, login));
    this.statements = new PreparedStatements(client);
    if (login.database !== '') await client.use(login.database);
    await client.followDefaults();
    client.replyOk();
  }

  private command(payload: Buffer): Promise<unknown> | void {
    const { client, statements, wire } = this;
    if (!client || !statements) return;
    client.interrupted = false;
    switch (payload[0]) {
      case Command.query:
        return query(client, payload.toString('latin1', 1));
      case Command.execute:
        return statements.execute(payload);
      case Command.prepare:
        return statements.prepare(payload.toString('latin1', 1));
      case Command.longData:
        return statements.addLongData(payload);
      case Command.fetch:
        return statements.fetch(payload);
      case Command.resetStatement:
        return statements.reset(payload);
      case Command.closeStatement:
        return statements.close(payload);
      case Command.ping:
        return client.links.keepAlive().then(() => client.replyOk());
      case Command.quit:
        return wire.end();
      case Command.initDatabase:
        return client.use(payload.toString('utf8', 1)).then(() => client.replyOk());
      case Command.processKill:
        return kill(client, new Reader(payload, 1).int(4), false).then(() => client.replyOk());
      case Command.resetConnection:
        return this.reset(client);
      case Command.changeUser:
        return this.signIn(() => parseChangeUser(payload, client.login));
      case Command.setOption:
        return setOption(client, payload);
      case Command.fieldList:
        return listFields(client, payload);
      case Command.statistics:
        return this.context.router.statistics().then((text) => wire.send(Buffer.from(text)));
      default:
        throw SqlError.of('unknownCommand', `The router does not take command ${payload[0]}`);
    }
  }

  private async reset(client: Client): Promise<void> {
    await client.reset();
    this.statements = new PreparedStatements(client);
    client.replyOk();
  }
}

/** Commands without a reply can report an error only by ending the connection. */
const isFatal = (error: SqlError, [command]: Buffer) =>
  command === Command.changeUser ||
  command === Command.longData ||
  command === Command.closeStatement ||
  SqlError.is(error, 'packetTooLarge');
