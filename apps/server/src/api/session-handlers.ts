import { Problem } from '@railswitch/contract';
import type { Access } from '@railswitch/engine';
import type { FastifyInstance, FastifyReply } from 'fastify';
import { actorOf, asProblem, type Gate } from '../http/index.ts';
import type { Handlers } from './handler.ts';

export type SessionRoute = 'signIn' | 'whoAmI' | 'signOut' | 'changePassword';

const failuresPerMinute = 10;

/** Limits the wrong guesses of an address. An attempt is counted first, so that a burst cannot slip through. */
function guessLimiter(app: FastifyInstance) {
  const limit = app.createRateLimit({ max: failuresPerMinute, timeWindow: 60_000 });
  return async <T>(reply: FastifyReply, guess: () => Promise<T>): Promise<T> => {
    const standing = await limit(reply.request);
    if (!standing.isAllowed && standing.isExceeded) {
      reply.header('retry-after', standing.ttlInSeconds);
      throw new Problem(
        'rate-limited',
        `Too many failed sign-ins came from your address. Try again in ${standing.ttlInSeconds} s.`,
      );
    }
    const result = await guess();
    await limit(reply.request, { refund: true });
    return result;
  };
}

export function sessionHandlers(
  app: FastifyInstance,
  access: Access,
  gate: Gate,
  accessChanged: () => void,
): Handlers<SessionRoute> {
  const limited = guessLimiter(app);
  return {
    signIn: (request, reply) =>
      limited(reply, async () => {
        const { body, ip } = request;
        // An unknown name is not recorded: it may be a password typed into the wrong field.
        const target = ('user' in body && (await access.users.find(body.user))?.name) || null;
        const record = (outcome: string) =>
          access.audit.record({
            actor: actorOf(request.identity),
            address: ip,
            action: 'signIn',
            target,
            request: null,
            outcome,
          });
        const { identity, session, lastsMs } = await access.signIn(body).catch(async (error: unknown) => {
          await record(asProblem(error).code);
          throw error;
        });
        request.identity = identity;
        await record('ok');
        gate.setSession(reply, session, lastsMs);
        return identity;
      }),

    whoAmI: async ({ identity }) => identity!,

    async signOut(request, reply) {
      await access.signOut(gate.sessionOf(request) ?? '');
      gate.setSession(reply, '', 0);
      accessChanged();
    },

    async changePassword(request, reply) {
      const { identity, body } = request;
      if (identity?.kind !== 'user') throw new Problem('bad-request', 'A token has no password. Sign in as a user.');
      await limited(reply, () =>
        access.changePassword(gate.sessionOf(request) ?? '', identity.name, body.current, body.password),
      );
      accessChanged();
    },
  };
}
