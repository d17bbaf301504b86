import type { ServerAddress } from '@railswitch/contract';
import {
  type Cell,
  type Column,
  Command,
  type Expected,
  Hangup,
  parseRow,
  Response,
  SqlError,
  Status,
  textCommand,
  type Wire,
} from '../protocol/index.ts';
import type { Dialed } from './dial.ts';
import { messageSink, resultSink, type Sink } from './sinks.ts';

/** A server's connection ended with a command in flight, whose outcome nobody knows. */
export class LinkLost extends Error {}

export interface Exchange {
  expected?: Expected;
  flags?: number;
  /** Gives the next piece of a local file, and an empty one at its end. Without it, a server gets no file. */
  readFile?: (() => Promise<Buffer>) | undefined;
}

interface Pending {
  response: Response;
  sink: Sink;
  readFile: Exchange['readFile'];
  resolve(response: Response): void;
  reject(error: unknown): void;
}

/** One client's connection to one server. It serves all of that server's shards, one command at a time. */
export class Link {
  readonly thread: number;
  status: number;
  database: string | undefined;
  /** The values that its variables are known to have, as SQL. */
  readonly variables = new Map<string, string>();
  /** Its auto-increment settings and its role, where they are not the server's defaults. */
  ids = '';
  role = '';
  /** Whether it may hold something that no other connection could be given. */
  pinned = false;
  private readonly wire: Wire;
  private pending: Pending | undefined;

  constructor(
    readonly server: ServerAddress,
    { wire, thread, status }: Dialed,
    onClose: (link: Link) => void,
  ) {
    this.wire = wire;
    this.thread = thread;
    this.status = status;
    wire.settle();
    wire.onBytes = (chunk) => this.receive(chunk);
    wire.onClose = () => {
      this.pending?.reject(new LinkLost(`Lost the connection to server ${server.name}: ${wire.closed?.message}`));
      onClose(this);
    };
  }

  get closed(): boolean {
    return this.wire.closed !== undefined;
  }

  get busy(): boolean {
    return this.pending !== undefined;
  }

  get inTransaction(): boolean {
    return (this.status & Status.inTransaction) !== 0;
  }

  /** Sends a command and pours its response into the sink, no faster than that takes it. Rejects with a closing error. */
  exchange(payload: Buffer, sink: Sink, { expected = 'results', flags, readFile }: Exchange = {}): Promise<Response> {
    return new Promise((resolve, reject) => {
      if (this.closed) throw new LinkLost(`Lost the connection to server ${this.server.name}`);
      this.pending = { response: new Response(expected, sink, flags), sink, readFile, resolve, reject };
      this.post(payload);
    });
  }

  /** Sends a command that has no response. */
  post(payload: Buffer): void {
    this.wire.sequence = 0;
    this.wire.send(payload);
  }

  async command(payload: Buffer, expected?: Expected): Promise<Buffer[]> {
    const messages: Buffer[] = [];
    await this.exchange(
      payload,
      messageSink((message) => messages.push(message)),
      { expected },
    );
    return messages;
  }

  async run(sql: string): Promise<void> {
    await this.command(textCommand(Command.query, sql));
  }

  async query(sql: string): Promise<{ columns: Column[]; rows: Cell[][] }> {
    const result: { columns: Column[]; rows: Cell[][] } = { columns: [], rows: [] };
    const sink = resultSink({
      onColumns: (columns) => (result.columns = columns),
      onRow: (payload) => result.rows.push(parseRow(payload, result.columns, false)),
    });
    await this.exchange(textCommand(Command.query, sql), sink);
    return result;
  }

  async ping(): Promise<void> {
    await this.command(Buffer.of(Command.ping));
  }

  async reset(): Promise<void> {
    await this.command(Buffer.of(Command.resetConnection));
    this.variables.clear();
    this.ids = '';
    this.pinned = false;
  }

  /** Resolves once the server has let the connection go. */
  async close(): Promise<void> {
    if (this.closed) return;
    if (this.pending) return this.wire.destroy('its client has gone');
    this.post(Buffer.of(Command.quit));
    this.wire.end();
    await new Promise((resolve) => this.wire.socket.once('close', resolve));
  }

  private receive(chunk: Buffer): void {
    const { pending, wire } = this;
    // Unasked, a server only says why it is closing the connection.
    if (!pending) return wire.destroy('the server closed it');
    const { response, sink } = pending;
    try {
      const bytes = response.take(chunk);
      if (response.fileSequence !== undefined) this.sendFile(pending).catch(() => wire.destroy('its client has gone'));
      if (bytes.length > 0 && !wire.closed && !sink.write(bytes) && !response.done) {
        wire.socket.pause();
        void sink.drained().then(() => wire.socket.resume());
      }
    } catch (error) {
      return wire.destroy(error instanceof SqlError ? error.message : String(error));
    }
    if (!response.done) return;
    this.pending = undefined;
    this.status = response.status ?? this.status;
    if (response.error) pending.reject(response.error);
    else pending.resolve(response);
  }

  private async sendFile({ response, readFile }: Pending): Promise<void> {
    const { wire } = this;
    wire.sequence = response.fileSequence ?? 0;
    response.fileSequence = undefined;
    if (!readFile) return wire.destroy('it asked for a file that the statement does not name');
    for (;;) {
      const piece = await readFile();
      if (wire.closed) throw new Hangup();
      wire.send(piece);
      if (piece.length === 0) return;
      await wire.drained();
    }
  }
}
