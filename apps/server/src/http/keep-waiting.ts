import type { FastifyReply } from 'fastify';

const everyMs = 20_000;

/**
 * Sends "102 Processing" while a reply is awaited, which restarts a client's timer. Only on request, and never to a
 * browser or through a proxy: some take it for the final reply.
 */
export function keepWaiting({ request, raw }: FastifyReply): void {
  const { prefer, origin, via, forwarded, 'x-forwarded-for': forwardedFor } = request.headers;
  if (prefer !== 'processing' || request.raw.httpVersion !== '1.1' || origin || via || forwarded || forwardedFor)
    return;
  const timer = setInterval(() => raw.headersSent || raw.writeProcessing(), everyMs).unref();
  raw.once('close', () => clearInterval(timer));
}
