import { roleAllows, routes, type Identity, type RouteName, type SignIn } from '@railswitch/contract';
import { queryOptions, useQuery } from '@tanstack/react-query';
import { api, cache, identityKey, isProblem } from './client.ts';

export const identityQuery = queryOptions({
  queryKey: identityKey,
  queryFn: () =>
    api.whoAmI().catch((error: unknown) => {
      if (isProblem(error, 'unauthenticated')) return null;
      throw error;
    }),
});

/** Nothing that one identity read stays for the next. */
function become(identity: Identity | null) {
  void cache[identity ? 'resetQueries' : 'removeQueries']({
    predicate: ({ queryKey }) => queryKey[0] !== identityKey[0],
  });
  cache.setQueryData(identityQuery.queryKey, identity);
}

export const signIn = async (body: SignIn) => become(await api.signIn({ body }));

export async function signOut() {
  await api.signOut();
  become(null);
}

/** Takes the token out of a `#token=…` link, so that it stays out of the history and of shared URLs. */
export function takeLinkToken(): string | null {
  const token = /^#token=(.+)/.exec(location.hash)?.[1];
  if (token === undefined) return null;
  history.replaceState(history.state, '', location.pathname + location.search);
  // A plus in a token is a plus, not the space of form encoding.
  return new URLSearchParams(`token=${token.replaceAll('+', '%2B')}`).get('token');
}

export const useIdentity = () => useQuery(identityQuery).data;

/** Gives why the signed-in user may not call a route, if there is a reason. */
export function useRoleRefusal(): (route: RouteName) => string | undefined {
  const role = useIdentity()?.role ?? 'viewer';
  return (route) => {
    const least = routes[route].role;
    return least === 'public' || roleAllows(role, least)
      ? undefined
      : `This needs the ${least} role, and yours is ${role}.`;
  };
}
