import type { z } from 'zod';
import { Problem, ProblemBody } from './problem.ts';
import { apiPrefix, type Route } from './route.ts';
import { type RouteName, type Routes, routes } from './routes.ts';

type Part<R, K extends string> =
  R extends Record<K, infer S extends z.ZodType>
    ? object extends z.input<S>
      ? Partial<Record<K, z.input<S>>>
      : Record<K, z.input<S>>
    : unknown;

interface CallOptions {
  idempotencyKey?: string;
  signal?: AbortSignal;
}

export type Input<N extends RouteName> = Part<Routes[N], 'params'> &
  Part<Routes[N], 'query'> &
  Part<Routes[N], 'body'> &
  CallOptions;
export type Reply<N extends RouteName> = Routes[N] extends { reply: infer S extends z.ZodType }
  ? z.output<S>
  : undefined;

export type Client = {
  [N in RouteName]: object extends Input<N>
    ? (input?: Input<N>) => Promise<Reply<N>>
    : (input: Input<N>) => Promise<Reply<N>>;
};

export interface ClientOptions {
  /** Where Railswitch is served, with its base path: `document.baseURI` in the dashboard. */
  url: string;
  /** Left out in the dashboard, which has a session cookie. */
  token?: string | undefined;
}

export interface RouteInput extends CallOptions {
  params?: Record<string, string | number>;
  query?: Record<string, string | number | boolean | undefined>;
  body?: unknown;
}

/** The full URL of a request. */
export function routeUrl(base: string, route: Pick<Route, 'path'>, { params = {}, query = {} }: RouteInput = {}): URL {
  const path = route.path.replace(/:(\w+)/g, (_, name: string) => encodeURIComponent(params[name] ?? ''));
  const url = new URL(base.trim().replace(/\/$/, '') + apiPrefix + path);
  for (const [name, value] of Object.entries(query)) if (value !== undefined) url.searchParams.set(name, String(value));
  return url;
}

/** The URL of the websocket that sends `Event`s. */
export const eventsUrl = (base: string): string => routeUrl(base, { path: '/events' }).href.replace(/^http/, 'ws');

/** Sends one request, for callers that choose the route at run time. Every failure but an abort is a `Problem`. */
export async function callRoute({ url, token }: ClientOptions, route: Route, input: RouteInput = {}): Promise<unknown> {
  const target = routeUrl(url, route, input);
  const request = {
    method: route.method,
    headers: {
      // Interim replies keep Node's fetch from giving up on an action after five minutes.
      prefer: 'processing',
      ...(token && { authorization: `Bearer ${token}` }),
      ...(route.body && { 'content-type': 'application/json' }),
      ...(input.idempotencyKey && { 'idempotency-key': input.idempotencyKey }),
    },
    body: route.body ? JSON.stringify(input.body ?? {}) : null,
    signal: input.signal ?? null,
  };
  const response = await fetch(target, request).catch((cause: unknown) => {
    input.signal?.throwIfAborted();
    const reason = cause instanceof Error && cause.cause instanceof Error ? ` (${cause.cause.message})` : '';
    const detail = `Railswitch does not answer at ${target.origin}${reason}. Check the address, and that it is running.`;
    throw new Problem('unavailable', detail, { cause });
  });
  if (response.status === 204) return undefined;

  const reply: unknown = await response.json().catch(() => input.signal?.throwIfAborted());
  if (response.ok && reply !== undefined) return reply;
  const problem = ProblemBody.safeParse(reply).data;
  if (problem) throw new Problem(problem.code, problem.detail, { checks: problem.checks });
  throw new Problem(
    'unavailable',
    `${target.href} gave HTTP ${response.status} and no reply from Railswitch. Check the address and any proxy before it.`,
  );
}

/** A method for every route: `client.getWorkflow({ params: { name } })`, `client.switch({ params, body })`. */
export function createClient(options: ClientOptions): Client {
  const methods = Object.entries(routes).map(([name, route]) => [
    name,
    (input?: RouteInput) => callRoute(options, route, input),
  ]);
  return Object.fromEntries(methods) as Client;
}
