import type { Socket } from 'node:net';
import { CONNECTION_LOST, MysqlError } from './errors.ts';
import { frame, frameFile, packetReader } from './packets.ts';
import { LOCAL_FILE, readError, results, type Outcome, type ReplyReader, type ResultListener } from './replies.ts';

interface Waiting {
  /** True after the reply's last payload. */
  read(buffer: Buffer, start: number, end: number): boolean;
  reject(error: Error): void;
}

const COM_QUERY = Buffer.from([0x03]);
const MULTI_STATEMENTS_ON = Buffer.from([0x1b, 0, 0]);
const MULTI_STATEMENTS_OFF = Buffer.from([0x1b, 1, 0]);
const COM_QUIT = Buffer.from([1, 0, 0, 0, 0x01]);

/**
 * The command phase of one connection. Commands are sent at once and answered in order, so those that are
 * issued together share a round trip. One that fails does not stop those behind it.
 */
export class Wire {
  busySince: number | null = null;
  closedBy: Error | null = null;
  readonly #socket: Socket;
  readonly #waiting: Waiting[] = [];

  constructor(socket: Socket, address: string) {
    this.#socket = socket;
    const lost = (cause?: Error) =>
      this.destroy(new MysqlError(CONNECTION_LOST, `Lost the connection to MySQL at ${address}.`, { cause }));
    const read = packetReader((buffer, start, end) => this.#receive(buffer, start, end));
    socket.on('error', lost).on('close', () => lost());
    socket.on('data', (chunk: Buffer) => {
      try {
        read(chunk);
      } catch (error) {
        this.destroy(error as Error);
      }
    });
  }

  query(sql: string, listener?: ResultListener): Promise<Outcome> {
    return this.request([COM_QUERY, Buffer.from(sql)], results(listener));
  }

  /** Statements joined by semicolons, of which none runs after an error. Only this command allows several. */
  async several(...sql: Buffer[]): Promise<void> {
    const allow = (option: Buffer) => this.request([option], results()).catch((error: Error) => this.destroy(error));
    const [, ran] = await Promise.allSettled([
      allow(MULTI_STATEMENTS_ON),
      this.request([COM_QUERY, ...sql], results()),
      allow(MULTI_STATEMENTS_OFF),
    ]);
    if (ran.status === 'rejected') throw ran.reason;
  }

  /** LOAD DATA LOCAL of these bytes, whatever file it names. No other command may be sent until it has settled. */
  load(sql: string, bytes: Buffer): Promise<Outcome> {
    const outcome = results();
    let sent = false;
    return this.request([COM_QUERY, Buffer.from(sql)], (buffer, start, end) => {
      if (sent || buffer[start] !== LOCAL_FILE) return outcome(buffer, start, end);
      sent = true;
      this.#write(frameFile(bytes));
      return undefined;
    });
  }

  /** Runs a statement without which the connection is unfit for use. */
  async ensure(sql: string): Promise<void> {
    await this.query(sql).catch((error: Error) => this.destroy(error));
  }

  /** If `reader` throws, the connection is destroyed: its place in the stream is lost. */
  request<T>(payload: Buffer[], reader: ReplyReader<T>): Promise<T> {
    return new Promise((resolve, reject) => {
      if (this.closedBy) return reject(this.closedBy);
      this.busySince ??= Date.now();
      const read = (buffer: Buffer, start: number, end: number) => {
        const outcome = reader(buffer, start, end);
        if (outcome !== undefined) resolve(outcome);
        return outcome !== undefined;
      };
      this.#waiting.push({ read, reject });
      this.send(payload);
    });
  }

  /** Sends a command that has no reply. */
  send(payload: Buffer[]): void {
    this.#write(frame(payload));
  }

  pause(): void {
    this.#socket.pause();
  }

  resume(): void {
    this.#socket.resume();
  }

  destroy(reason: Error): void {
    if (this.closedBy) return;
    this.closedBy = reason;
    this.busySince = null;
    // Without a goodbye MySQL counts and logs an aborted connection.
    if (this.#waiting.length === 0 && this.#socket.writable) this.#socket.write(COM_QUIT);
    this.#socket.destroy();
    for (const waiting of this.#waiting.splice(0)) waiting.reject(reason);
  }

  #write(packets: Buffer[]): void {
    if (this.closedBy) return;
    if (!this.#socket.writableCorked) {
      this.#socket.cork();
      process.nextTick(() => this.#socket.uncork());
    }
    for (const part of packets) this.#socket.write(part);
  }

  #receive(buffer: Buffer, start: number, end: number): void {
    const error = readError(buffer, start, end);
    const waiting = this.#waiting[0];
    if (!waiting) return this.destroy(error ?? new MysqlError(CONNECTION_LOST, 'MySQL sent a reply to no command.'));
    if (error) waiting.reject(error);
    else if (!waiting.read(buffer, start, end)) return;
    this.#waiting.shift();
    this.busySince = this.#waiting.length > 0 ? Date.now() : null;
  }
}
