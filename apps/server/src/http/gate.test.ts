import { routes, routerFeedPath, routeUrl } from '@railswitch/contract';
import { expect, test } from 'vitest';
import { bearer, testServer } from '../test-server.ts';

const password = 'a long enough password';

/** Written apart from the route table, so that a slip in it shows. */
function leastRole(method, path) {
  if (path.startsWith('/session')) return method === 'POST' ? 'nobody' : 'viewer';
  if (/^\/(users|tokens|audit|webhooks)/.test(path)) return 'admin';
  if (method === 'GET') return 'viewer';
  return /^\/(servers|probes|router)\b/.test(path) ? 'admin' : 'operator';
}

test('every route admits exactly the roles that it should', async () => {
  const { api, send, url } = await testServer();
  const order = ['nobody', 'viewer', 'operator', 'admin'];
  const others = ['/openapi.json', '/docs', '/events', '/../../metrics'].map((path) => ({ method: 'GET', path }));
  for (const role of order) {
    const headers = role === 'nobody' ? {} : bearer((await api.addToken({ body: { name: role, role } })).token);
    for (const { method, path } of [...Object.values(routes), ...others]) {
      const response = await send(method, path.replaceAll(/:\w+/g, 'absent'), headers);
      const allowed = order.indexOf(role) >= order.indexOf(leastRole(method, path));
      const expected = allowed ? [200, 204, 400, 404] : [role === 'nobody' ? 401 : 403];
      expect(expected, `${role}: ${method} ${path}`).toContain(response.status);
      if (!response.ok) expect(response.headers.get('content-type')).toMatch(/^application\/problem\+json/);
      await response.arrayBuffer();
    }
  }
  expect((await send('GET', '/servers', bearer('wrong'))).status).toBe(401);
  expect((await fetch(`${url}/healthz`)).status).toBe(200);
});

test('a cookie is hardened, works only from our own pages, and ends at sign-out', async () => {
  const { api, send, signIn, listen, url } = await testServer();
  await api.addUser({ body: { name: 'Ada', password, role: 'admin' } });
  const signedIn = await send('POST', '/session', {}, { user: ' ADA ', password });
  expect(signedIn.headers.get('set-cookie')).toMatch(/; Path=\/; HttpOnly; SameSite=Strict$/);
  expect(signedIn.headers.get('content-security-policy')).toMatch(/^default-src 'self';.*frame-ancestors 'none'/);

  const cookie = await signIn({ user: 'ada', password });
  const addToken = async (name, headers) =>
    (await send('POST', '/tokens', { ...cookie, ...headers }, { name, role: 'admin' })).status;
  expect(await addToken('a', { origin: 'http://127.0.0.1:1' })).toBe(403);
  expect(await addToken('b', { origin: 'null' })).toBe(403);
  expect(await addToken('c', { 'sec-fetch-site': 'same-site' })).toBe(403);
  expect(await addToken('d', { 'content-type': 'text/plain' })).toBe(400);
  expect(await addToken('e', { origin: url })).toBe(201);
  expect((await api.listTokens()).map(({ name, createdBy }) => [name, createdBy])).toEqual([['e', 'ada']]);
  expect((await send('POST', '/session', { origin: 'https://other.example' }, { user: 'ada', password })).status).toBe(
    403,
  );

  await expect(listen({})).rejects.toThrow('401');
  await expect(listen({ ...cookie, origin: 'https://other.example' })).rejects.toThrow('403');
  await expect(listen(cookie, routeUrl(url, { path: routerFeedPath }).href)).rejects.toThrow('403');
  const { closed } = await listen({ ...cookie, origin: url });
  expect((await send('DELETE', '/session', cookie)).status).toBe(204);
  expect(await closed).toBe(4401);
  expect((await send('GET', '/session', cookie)).status).toBe(401);
});

test("the routers' feed needs an admin's token, and ends with it", async () => {
  const { api, listen, url } = await testServer();
  const feed = routeUrl(url, { path: routerFeedPath }).href;
  const [operator, admin] = await Promise.all(
    ['operator', 'admin'].map((role) => api.addToken({ body: { name: role, role } })),
  );
  await expect(listen(bearer(operator.token), feed)).rejects.toThrow('403');
  const { closed } = await listen(bearer(admin.token), feed);
  await api.revokeToken({ params: { id: admin.id } });
  expect(await closed).toBe(4401);
});

test('only failed sign-ins count against an address, and a forged address is not believed', async () => {
  const { api, send, signIn } = await testServer();
  const { token } = await api.addToken({ body: { name: 'ci', role: 'viewer' } });
  for (let n = 0; n < 15; n++) await signIn({ token });
  const guesses = await Promise.all(
    Array.from({ length: 15 }, (_, n) =>
      send('POST', '/session', { 'x-forwarded-for': `192.0.2.${n}` }, { token: `guess ${n}` }),
    ),
  );
  expect(guesses.filter(({ status }) => status === 401)).toHaveLength(10);
  expect(Number(guesses.find(({ status }) => status === 429).headers.get('retry-after'))).toBeGreaterThan(0);
  await expect(signIn({ token })).rejects.toThrow('rate-limited');
});

test('the first start gives a link that signs in once and stays out of the log', async () => {
  const { signInUrl, signIn, send, log } = await testServer({ adminToken: undefined });
  const token = new URL(signInUrl).hash.replace('#token=', '');
  const cookie = await signIn({ token });
  await expect(signIn({ token })).rejects.toThrow('unauthenticated');
  expect((await send('POST', '/users', cookie, { name: 'ada', password, role: 'admin' })).status).toBe(201);
  expect(log.join()).not.toContain(token);
});
