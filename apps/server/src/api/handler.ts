import type { Reply, RouteName, Routes } from '@railswitch/contract';
import type { FastifyReply, FastifyRequest } from 'fastify';
import type { z } from 'zod';

type Parsed<R, K extends string> = R extends Record<K, infer S extends z.ZodType> ? z.output<S> : unknown;

/** A request that has passed the gate and its route's schemas. */
export type Request<N extends RouteName> = FastifyRequest<{
  Params: Parsed<Routes[N], 'params'>;
  Querystring: Parsed<Routes[N], 'query'>;
  Body: Parsed<Routes[N], 'body'>;
}>;

/** One function for each of these routes, so that a route without its handler does not compile. */
export type Handlers<Names extends RouteName> = {
  [N in Names]: (request: Request<N>, reply: FastifyReply) => Promise<Reply<N> extends undefined ? void : Reply<N>>;
};
