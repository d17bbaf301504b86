import { roleAllows, type UserRole } from '@railswitch/contract';
import type { Access, Credential } from '@railswitch/engine';
import type { Logger } from 'pino';
import type { WebSocket } from 'ws';

const silenceLimitMs = 60_000;
const revoked = 4401;

/** Closes the websockets whose peer is gone, or whose credential no longer admits it. */
export class SocketWatch {
  readonly #access: Access;
  readonly #log: Logger;
  readonly #sockets = new Map<WebSocket, { credential: Credential; role: UserRole; heardAt: number }>();

  constructor(access: Access, log: Logger) {
    this.#access = access;
    this.#log = log;
  }

  add(socket: WebSocket, credential: Credential, role: UserRole): void {
    const entry = { credential, role, heardAt: Date.now() };
    this.#sockets.set(socket, entry);
    socket.on('pong', () => (entry.heardAt = Date.now())).once('close', () => this.#sockets.delete(socket));
  }

  beat(): void {
    for (const [socket, { heardAt }] of this.#sockets) {
      if (Date.now() - heardAt > silenceLimitMs) socket.terminate();
      else socket.ping();
    }
    this.recheck();
  }

  recheck(): void {
    this.#closeRevoked().catch((err: unknown) =>
      this.#log.warn({ err }, "the websockets' credentials could not be checked"),
    );
  }

  async #closeRevoked(): Promise<void> {
    const roles = new Map<string, UserRole | undefined>();
    for (const [socket, { credential, role }] of this.#sockets) {
      const key = JSON.stringify(credential);
      if (!roles.has(key)) roles.set(key, (await this.#access.identify(credential))?.role);
      const held = roles.get(key);
      if (!held || !roleAllows(held, role)) socket.close(revoked, 'The token or session has ended');
    }
  }
}
