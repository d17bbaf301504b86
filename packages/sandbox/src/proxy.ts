import { once } from 'node:events';
import { connect, createServer, type Socket } from 'node:net';
import { freePort, LOOPBACK } from './ports.ts';

interface Trap {
  pattern: RegExp;
  spring(): void;
}

/** A TCP proxy between two loopback ports, with the faults of a real network. */
export class FaultProxy {
  readonly #listener = createServer({ noDelay: true, allowHalfOpen: true }, (client) => this.#accept(client));
  readonly #sockets = new Set<Socket>();
  readonly #traps = new Set<Trap>();
  #target: number;
  #state: 'open' | 'refusing' | 'silent' = 'open';
  #delayMs = 0;

  private constructor(
    readonly port: number,
    target: number,
  ) {
    this.#target = target;
  }

  static async start(this: void, target: number): Promise<FaultProxy> {
    const proxy = new FaultProxy(await freePort(), target);
    await once(proxy.#listener.listen(proxy.port, LOOPBACK), 'listening');
    return proxy;
  }

  /** The same URL, through this proxy. */
  via(url: string): string {
    return Object.assign(new URL(url), { port: this.port }).href;
  }

  /** Breaks every open connection. New ones work. */
  cut(): void {
    for (const socket of this.#sockets) socket.destroy();
  }

  /** Breaks every connection, new ones too, until `restore`. */
  refuse(): void {
    this.#state = 'refusing';
    this.cut();
  }

  /** Lets nothing through until `restore`, not even the news that one end has closed. */
  blackhole(): void {
    this.#state = 'silent';
    for (const socket of this.#sockets) socket.pause();
  }

  restore(): void {
    this.#state = 'open';
    for (const socket of this.#sockets) {
      if (socket.destroyed) socket.emit('close');
      else socket.resume();
    }
  }

  /** Delays each direction by this much. */
  delay(ms: number): void {
    this.#delayMs = ms;
  }

  /** Leads to another server from now on, as a failover does. */
  repoint(target: number): void {
    this.#target = target;
    this.cut();
  }

  /**
   * The next statement that matches reaches MySQL, and the connection breaks in place of the reply.
   * Resolves when that has happened. The client must not use TLS.
   */
  dropReplyTo(pattern: RegExp): Promise<void> {
    return new Promise((spring) => this.#traps.add({ pattern, spring }));
  }

  async stop(): Promise<void> {
    this.refuse();
    await new Promise((resolve) => this.#listener.close(resolve));
  }

  #accept(client: Socket): void {
    if (this.#state === 'refusing') return void client.destroy();
    const server = connect({ host: LOOPBACK, port: this.#target, noDelay: true, allowHalfOpen: true });
    let armed: Trap | undefined;
    this.#forward(client, server, (chunk) => {
      armed ??= [...this.#traps].find(({ pattern }) => pattern.test(chunk.toString('latin1')));
      if (armed) this.#traps.delete(armed);
      return true;
    });
    this.#forward(server, client, () => {
      if (!armed) return true;
      client.destroy();
      server.destroy();
      armed.spring();
      return false;
    });
  }

  #forward(from: Socket, to: Socket, passes: (chunk: Buffer) => boolean): void {
    let queue: Promise<void> | undefined;
    const inOrder = (action: () => void) => {
      if (!queue && this.#delayMs === 0) return action();
      const due = new Promise((resolve) => setTimeout(resolve, this.#delayMs));
      queue = Promise.all([queue, due]).then(action);
    };
    this.#sockets.add(from);
    from.on('error', () => {});
    from.on('data', (chunk: Buffer) => passes(chunk) && inOrder(() => to.write(chunk) || from.pause()));
    to.on('drain', () => this.#state === 'open' && from.resume());
    const closed = () => {
      if (this.#state === 'silent') return;
      this.#sockets.delete(from);
      inOrder(() => to.destroySoon());
    };
    from.on('end', () => from.destroy()).on('close', closed);
    if (this.#state === 'silent') from.pause();
  }
}

export const startProxy = FaultProxy.start;
