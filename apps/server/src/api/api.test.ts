import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Event, Problem, routes } from '@railswitch/contract';
import { ACCOUNTS, until } from '@railswitch/sandbox';
import { expect, test } from 'vitest';
import { adminToken, bearer, testServer } from '../test-server.ts';

test('a workflow on a hostile name can be followed by REST, websocket, metrics, log and audit', async () => {
  const { api, addShop, reach, listen, log, url } = await testServer();
  const table = `it's "<img src=x>" \`%s\` \\ {a}`;
  const { mysql, database, change } = await addShop(table);
  const params = { name: 'widen' };
  const body = change('widen', 'MODIFY total BIGINT', { postponeCutOver: true });
  const checked = async (name, input) => {
    const reply = await api[name](input);
    expect(routes[name].reply.parse(reply), name).toEqual(reply);
    return reply;
  };

  expect((await checked('getTable', { params: { name: 'shop', table } })).name).toBe(table);
  expect((await checked('planWorkflow', { body })).tables).toMatchObject([{ name: table }]);
  await checked('createWorkflow', { body });
  await reach('widen', 'ready');
  const { events } = await listen();
  await until('the first state', () => events.some(({ type }) => type === 'heartbeat'));
  expect(events[0]).toMatchObject({ type: 'workflow', workflow: { name: 'widen', state: 'ready' } });
  await expect(api.removeRoutingRules({ params })).rejects.toMatchObject({ code: 'not-allowed' });
  await expect(api.launch({ params })).rejects.toMatchObject({ code: 'not-allowed' });

  const found = async (query) => (await checked('listWorkflows', { query })).total;
  expect(
    await Promise.all(
      [{ search: ' <IMG  widen' }, { state: 'active', keyspace: 'shop' }, { state: 'ended' }, { kind: 'reshard' }].map(
        found,
      ),
    ),
  ).toEqual([1, 1, 0, 0]);
  expect(await api.listWorkflows({ query: { offset: 1 } })).toEqual({ items: [], total: 1 });

  await checked('cut-over', { params });
  expect(
    await mysql.value(
      'SELECT data_type FROM information_schema.columns WHERE table_schema = ? AND table_name = ? AND column_name = "total"',
      [database, table],
    ),
  ).toBe('bigint');
  await until('the last event', () => events.some(({ workflow }) => workflow?.state === 'completed'));
  for (const event of events) Event.parse(event);
  for (const name of ['getWorkflowDetail', 'getWorkflowLog', 'getWorkflowSamples']) await checked(name, { params });
  for (const name of ['probeServer', 'getServer']) await checked(name, { params: { name: 'a' } });

  const metrics = await (await fetch(`${url}/metrics`, { headers: bearer() })).text();
  expect(metrics).toContain('railswitch_workflows{state="completed"} 1');
  expect(metrics).toMatch(/^railswitch_workflow_last_write_pause_seconds\{workflow="widen",kind="schema-change"\} \d/m);
  expect(log.map((line) => JSON.parse(line))).toContainEqual(
    expect.objectContaining({ level: 'info', workflow: 'widen' }),
  );

  const { items } = await checked('listAudit', { query: { target: 'widen' } });
  expect(items.map(({ action, outcome }) => `${action} ${outcome}`)).toEqual([
    'cut-over ok',
    'launch not-allowed',
    'removeRoutingRules not-allowed',
    'createWorkflow ok',
  ]);
  expect(JSON.parse(items.at(-1).request).sql).toBe(body.sql);
});

test('no secret is returned, logged or readable at rest, whether its request succeeds or not', async () => {
  const { api, send, signIn, addShop, log, dataDir, url } = await testServer();
  const { mysql } = await addShop();
  const secret = 'quite-secret-0123456789';
  const { token } = await api.addToken({ body: { name: 'ci', role: 'viewer' } });
  const replies = [];
  for (const request of [
    ['POST', '/users', { name: 'ada', password: secret, role: 'viewer' }],
    ['POST', '/router/users', { user: 'app', password: secret }],
    ['POST', '/servers', { name: 'b', url: `mysql://dba:${secret}@127.0.0.1:${mysql.port}` }],
    ['POST', '/servers', { name: 'b', url: `mysql://dba:${secret}` }],
    ['POST', '/servers', `{"name": "b", "url": ${secret}}`],
    ['POST', '/probes', { url: mysql.url, password: secret }],
    ['PATCH', '/servers/a', { url: mysql.url }],
    ['POST', '/session', { user: secret, password: secret }],
    ['GET', `/nowhere?token=${secret}`],
  ]) {
    replies.push(
      await (await send(request[0], request[1], { ...bearer(), 'idempotency-key': secret }, request[2])).text(),
    );
  }
  await api.addWebhook({ body: { name: 'chat', url: `${url}/api/${secret}`, secret } });
  replies.push(JSON.stringify(await api.testWebhook({ params: { name: 'chat' } })));
  const { cookie } = await signIn({ user: 'ada', password: secret });
  expect((await send('DELETE', '/servers/a', bearer(token))).status).toBe(403);
  expect((await api.listAudit({ query: { actor: 'token:ci' } })).items).toMatchObject([
    { action: 'removeServer', target: 'a', outcome: 'forbidden' },
  ]);

  for (const { method, path, params } of Object.values(routes)) {
    if (method === 'GET' && !params) replies.push(await (await send(method, path)).text());
  }
  const files = readdirSync(dataDir).map((file) => readFileSync(join(dataDir, file), 'latin1'));
  const everything = [...replies, ...log, ...files].join();
  for (const hidden of [secret, ACCOUNTS.railswitch.password, token, adminToken, cookie.split('=')[1]]) {
    expect(everything.includes(hidden), hidden).toBe(false);
  }
});

test("a finished move's rules keep its keyspaces until they are removed on request", async () => {
  const { api, addShop, reach } = await testServer();
  const { database } = await addShop();
  await api.addKeyspace({
    body: { name: 'sales', shards: [{ range: '-', database: `${database}_sales`, primary: 'a' }] },
  });
  await api.createWorkflow({
    body: { kind: 'move-tables', name: 'move', source: 'shop', target: 'sales', tables: 'all' },
  });
  await reach('move', 'ready');
  const params = { name: 'move' };
  expect((await api.switch({ params, body: { dryRun: true } })).dryRun.steps).not.toEqual([]);
  await api.switch({ params });
  await api.complete({ params });
  expect((await api.listAudit({ query: { action: 'switch' } })).total).toBe(1);

  await expect(api.removeKeyspace({ params: { name: 'shop' } })).rejects.toThrow(/routing rules of move/);
  await expect(api.removeRoutingRules({ params: { name: 'mvoe' } })).rejects.toMatchObject({ code: 'not-found' });
  expect((await api.removeRoutingRules({ params })).rules).toEqual([]);
  await api.removeKeyspace({ params: { name: 'shop' } });
  expect(await api.listKeyspaces()).toMatchObject([{ name: 'sales' }]);
});

test('a create that is repeated with its key happens once', async () => {
  const { api, addShop, send } = await testServer();
  const { change } = await addShop();
  const create = (body, idempotencyKey) => api.createWorkflow({ body, idempotencyKey });
  const body = change('once', 'MODIFY total BIGINT', { postponeLaunch: true });

  await expect(create(change('once', 'DROP COLUMN absent'), 'key')).rejects.toBeInstanceOf(Problem);
  const [first, ...repeats] = await Promise.all([1, 2, 3].map(() => create(body, 'key')));
  expect(repeats).toEqual([first, first]);
  const later = await send('POST', '/workflows', { ...bearer(), 'idempotency-key': 'key' }, body);
  expect([later.status, later.headers.get('idempotency-replayed')]).toEqual([201, 'true']);
  await expect(create(change('other'), 'key')).rejects.toThrow(/another request/);
  await expect(create(body, 'another key')).rejects.toMatchObject({ code: 'already-exists' });
  expect((await api.listWorkflows()).total).toBe(1);
});

test('bad requests are told what is wrong, and untidy ones are understood', async () => {
  const { send, url } = await testServer();
  const answer = async (method, path, body, headers = bearer()) => {
    const response = await send(method, path, headers, body);
    const { code, detail } = await response.json();
    return `${response.status} ${code}: ${detail}`;
  };
  expect(await answer('POST', '/servers', { name: 'a b', uri: 'x' })).toMatch(
    /^400 bad-request: name: use up to.*url: is required.*"uri"/,
  );
  expect(await answer('POST', '/servers', '{')).toMatch(/^400 .*not valid JSON/);
  expect(await answer('POST', '/servers', '[]')).toMatch(/^400 .*expected object/);
  expect(
    await answer('POST', '/keyspaces', { name: 'k', shards: [{ range: '8', database: 'd', primary: 'a' }] }),
  ).toMatch(/^400 .*shards\[0\]\.range/);
  expect(await answer('GET', '/workflows?limit=5000')).toMatch(/^400 .*limit/);
  expect(await answer('GET', '/workflows/%E0%A4%A')).toMatch(/^400 bad-request/);
  expect(await answer('PUT', '/workflows')).toMatch(/^404 not-found/);
  expect(await answer('POST', '/workflows/absent/pause')).toMatch(/^404 .*absent/);
  expect(await answer('POST', '/session', { token: 'x'.repeat(10_000) }, {})).toMatch(/^413 too-large/);

  const latin1 = Buffer.from('{"user": "app", "password": "caf\u00e9"}', 'latin1');
  const misread = await fetch(`${url}/api/v1/router/users`, { method: 'POST', headers: bearer(), body: latin1 });
  expect(await misread.json()).toMatchObject({ status: 400, detail: expect.stringContaining('UTF-8') });

  const asCurlSendsIt = { authorization: `bearer  ${adminToken}`, 'content-type': 'application/x-www-form-urlencoded' };
  const made = await send('POST', '/tokens/', asCurlSendsIt, '\uFEFF{"name": " ci ",\r\n"role": "viewer"}\r\n');
  expect(await made.json()).toMatchObject({ name: 'ci' });
});
