import {
  callRoute,
  createClient,
  Problem,
  routes,
  type Input,
  type Reply,
  type RouteInput,
  type RouteName,
} from '@railswitch/contract';
import { MutationCache, QueryCache, QueryClient, queryOptions } from '@tanstack/react-query';

const service = { url: document.baseURI };
export const api = createClient(service);

export const isProblem = (error: unknown, code: Problem['code']) => error instanceof Problem && error.code === code;

export const identityKey = ['identity'];

function noticeSignOut(error: Error) {
  if (isProblem(error, 'unauthenticated')) void cache.invalidateQueries({ queryKey: identityKey });
}

export const cache = new QueryClient({
  queryCache: new QueryCache({ onError: noticeSignOut }),
  mutationCache: new MutationCache({
    onError: noticeSignOut,
    onSuccess: (): void => void cache.invalidateQueries({ predicate: ({ meta }) => !meta?.fedByEvents }),
  }),
  defaultOptions: {
    // The service is often on loopback, and an action must fail now rather than be sent once the network is back.
    mutations: { networkMode: 'always' },
    queries: {
      networkMode: 'always',
      staleTime: 5000,
      retry: (failures, error) => failures < 2 && isProblem(error, 'unavailable'),
    },
  },
});

/** The query for a route that changes nothing. Its key starts with the route's name. */
export const read = <N extends RouteName>(name: N, input?: Input<N> & RouteInput) =>
  queryOptions({
    queryKey: [name, input],
    queryFn: ({ signal }) => callRoute(service, routes[name], { ...input, signal }) as Promise<Reply<N>>,
  });

export const refresh = (...names: RouteName[]) => {
  for (const name of names) void cache.invalidateQueries({ queryKey: [name] });
};

/** For work that loads MySQL: it runs when shown or asked for, and at no other time. */
export const onDemand = { staleTime: 'static', gcTime: 0, retry: false } as const;
