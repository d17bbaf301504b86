import type { Socket } from 'node:net';
import { readDirectly } from './direct-reads.ts';
import { Deframer, frame } from './framing.ts';

/** The other end has gone. */
export class Hangup extends Error {}

const readAhead = 256 * 1024;

/** A socket that speaks in messages. It reads little further ahead than it is asked to. */
export class Wire {
  sequence = 0;
  closed: Hangup | undefined;
  onClose: (() => void) | undefined;
  /** Takes the incoming bytes in place of `read`. */
  onBytes: ((chunk: Buffer) => void) | undefined;
  private readonly deframer: Deframer;
  private wake: (() => void) | undefined;

  constructor(
    public socket: Socket,
    limit: number,
  ) {
    this.deframer = new Deframer(limit, this);
    socket.setNoDelay().setKeepAlive(true, 30_000);
    this.listen();
  }

  set limit(bytes: number) {
    this.deframer.limit = bytes;
  }

  async read(): Promise<Buffer> {
    for (;;) {
      const message = this.deframer.next();
      if (message) return message;
      if (this.closed) throw this.closed;
      if (this.socket.isPaused()) this.socket.resume();
      await new Promise<void>((resolve) => (this.wake = resolve));
    }
  }

  send(payload: Buffer): void {
    this.sendAll([payload]);
  }

  sendAll(payloads: Buffer[]): boolean {
    return this.write(frame(payloads, this));
  }

  /** Writes packets that are framed already. False asks the caller to wait for `drained`. */
  write(packets: Buffer): boolean {
    return this.closed !== undefined || this.socket.write(packets);
  }

  async drained(): Promise<void> {
    const { socket } = this;
    if (this.closed || !socket.writableNeedDrain) return;
    await new Promise<void>((resolve) => {
      const done = () => {
        socket.off('drain', done).off('close', done);
        resolve();
      };
      socket.on('drain', done).on('close', done);
    });
  }

  /** Goes on over TLS. Bytes that came early belong to its handshake, and can never pass for a message. */
  secure(wrap: (socket: Socket) => Socket): void {
    this.socket.pause().removeAllListeners('data');
    const early = this.deframer.takeRest();
    if (early.length > 0) this.socket.unshift(early);
    this.socket = wrap(this.socket);
    this.listen();
  }

  /** Reads at less cost from here on. It can no longer be made secure. */
  settle(): void {
    readDirectly(this.socket, (chunk) => this.receive(chunk));
  }

  /** Lets what was sent arrive, unless the other end will not take it. */
  end(): void {
    const { socket } = this;
    this.onBytes = () => {};
    socket.resume().end();
    const patience = setTimeout(() => socket.destroy(), 2000).unref();
    socket.once('close', () => clearTimeout(patience));
    this.hangUp('the connection was closed');
  }

  destroy(reason: string): void {
    this.socket.destroy();
    this.hangUp(reason);
  }

  private listen(): void {
    const hangUp = () => this.hangUp('the connection was closed');
    this.socket
      .on('data', (chunk: Buffer) => this.receive(chunk))
      .on('error', (error) => this.destroy(error.message))
      .on('end', hangUp)
      .on('close', hangUp);
  }

  private receive(chunk: Buffer): void {
    if (this.onBytes) return this.onBytes(chunk);
    this.deframer.push(chunk);
    if (this.wake) this.rouse();
    else if (this.deframer.buffered > readAhead) this.socket.pause();
  }

  private hangUp(reason: string): void {
    if (this.closed) return;
    this.closed = new Hangup(reason);
    this.rouse();
    this.onClose?.();
  }

  private rouse(): void {
    const { wake } = this;
    this.wake = undefined;
    wake?.();
  }
}
