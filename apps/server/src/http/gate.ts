import { type Identity, Problem, roleAllows, type UserRole } from '@railswitch/contract';
import type { Access, Credential } from '@railswitch/engine';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import type { Services } from '../services.ts';

declare module 'fastify' {
  interface FastifyRequest {
    /** Null until the gate has recognised the sender. */
    identity: Identity | null;
  }
}

/** How the audit log names someone. No user's name has a colon. */
export const actorOf = (identity: Identity | null): string =>
  identity === null ? '(unknown)' : identity.kind === 'token' ? `token:${identity.name}` : identity.name;

/** Browsers say where a request comes from, and a page cannot make them lie. Other clients say nothing, and pass. */
function isCrossOrigin({ headers, host }: FastifyRequest): boolean {
  const site = headers['sec-fetch-site'];
  if (site) return site !== 'same-origin' && site !== 'none';
  return headers.origin !== undefined && URL.parse(headers.origin)?.host !== host.toLowerCase();
}

/** Decides who may send a request, before its body is read or its socket upgraded. */
export class Gate {
  readonly #access: Access;
  readonly #cookieName: string;
  readonly #cookiePath: string;

  constructor(app: FastifyInstance, { access, engine }: Services, basePath: string) {
    app.decorateRequest('identity', null);
    this.#access = access;
    // Cookies ignore ports, so two installations on one host need different names. Nodes of one share it.
    this.#cookieName = `railswitch_${engine.store.digest('cookie name').slice(0, 8)}`;
    this.#cookiePath = basePath || '/';
  }

  credentialOf(request: FastifyRequest): Credential | undefined {
    // Other schemes are left to any proxy that asks for them.
    const token = /^bearer\s+(.+)$/i.exec(request.headers.authorization ?? '')?.[1];
    if (token) return { token };
    const session = this.sessionOf(request);
    return session ? { session } : undefined;
  }

  sessionOf(request: FastifyRequest): string | undefined {
    return request.cookies[this.#cookieName];
  }

  /** A lifetime of 0 removes the cookie. */
  setSession(reply: FastifyReply, session: string, lastsMs: number): void {
    reply.setCookie(this.#cookieName, session, {
      path: this.#cookiePath,
      httpOnly: true,
      sameSite: 'strict',
      secure: reply.request.protocol === 'https',
      maxAge: lastsMs / 1000,
    });
  }

  /** An `onRequest` hook. */
  admit(least: UserRole | 'public') {
    return async (request: FastifyRequest, reply: FastifyReply): Promise<void> => {
      reply.header('cache-control', 'no-store');
      const onlyReads = (request.method === 'GET' || request.method === 'HEAD') && !request.ws;
      if (!onlyReads && isCrossOrigin(request)) {
        throw new Problem(
          'forbidden',
          'This request comes from a page of another origin. If a proxy is in between, have it pass the Host header on.',
        );
      }
      if (least === 'public') return;

      const credential = this.credentialOf(request);
      if (!credential) throw new Problem('unauthenticated', 'Sign in, or send a token as Authorization: Bearer.');
      const identity = await this.#access.identify(credential);
      if (!identity)
        throw new Problem(
          'unauthenticated',
          'The token or session is wrong, expired or revoked. Sign in again, or ask an admin for a new token.',
        );
      request.identity = identity;
      if (!roleAllows(identity.role, least)) {
        throw new Problem(
          'forbidden',
          `This needs the ${least} role, and ${identity.name} has the ${identity.role} role. Ask an admin.`,
        );
      }
    };
  }
}
