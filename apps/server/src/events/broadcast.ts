import type { Event } from '@railswitch/contract';
import type { WebSocket } from 'ws';

/** A client this far behind is dropped. It reconnects and gets the current state, which is all that it needs. */
export const backlogLimit = 8 * 1024 * 1024;
/** What a queued message costs beside its bytes, roughly. */
const messageOverhead = 512;

class Client {
  readonly #socket: WebSocket;
  /** The events that come while its first state is being read. */
  #held: Buffer[] | undefined = [];
  #backlog = 0;

  constructor(socket: WebSocket) {
    this.#socket = socket;
  }

  send(message: Buffer): void {
    if (this.#backlog > backlogLimit) return this.#socket.terminate();
    this.#backlog += message.length + messageOverhead;
    if (this.#held) this.#held.push(message);
    else this.#write(message);
  }

  /** The state is no backlog, however large: a client that it got dropped for could never connect. */
  begin(state: Buffer[]): void {
    for (const message of state) this.#socket.send(message, { binary: false });
    for (const message of this.#held ?? []) this.#write(message);
    this.#held = undefined;
  }

  #write(message: Buffer): void {
    this.#socket.send(message, { binary: false }, () => (this.#backlog -= message.length + messageOverhead));
  }
}

const encode = (event: Event) => Buffer.from(JSON.stringify(event));

/** Sends each event to every client, serialised once and shared among their queues. */
export class Broadcast {
  readonly #clients = new Set<Client>();

  async join(socket: WebSocket, readState: () => Promise<Event[]>): Promise<void> {
    const client = new Client(socket);
    this.#clients.add(client);
    socket.once('close', () => this.#clients.delete(client));
    client.begin((await readState()).map(encode));
  }

  send(event: Event): void {
    if (this.#clients.size === 0) return;
    const message = encode(event);
    for (const client of this.#clients) client.send(message);
  }
}
