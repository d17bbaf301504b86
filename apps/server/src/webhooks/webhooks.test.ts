import { createHmac } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { sharedMysql, uniqueName, until } from '@railswitch/sandbox';
import { expect, onTestFinished, test } from 'vitest';
import { testServer } from '../test-server.ts';
import { workflowMessage } from './message.ts';
import { occurrences } from './occurrences.ts';

async function receiver(status = () => 200) {
  const received = [];
  const answer = async (request, response) => {
    const body = await text(request);
    received.push({ path: request.url, headers: request.headers, body, json: JSON.parse(body) });
    response.writeHead(status(received.at(-1)), { location: '/elsewhere' }).end();
  };
  const server = createServer((request, response) => void answer(request, response));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return { received, host: `127.0.0.1:${server.address().port}` };
}

test('two nodes send each piece of news once, signed', async () => {
  const storeUrl = `${(await sharedMysql('a')).url}/${uniqueName('store')}`;
  const one = await testServer({ storeUrl });
  const two = await testServer({ storeUrl, dataDir: one.dataDir });
  const { received, host } = await receiver();
  const { secret } = await two.api.addWebhook({ body: { name: 'all', url: `http://${host}/all` } });
  await two.api.addWebhook({
    body: { name: 'chat', url: `http://${host}/chat`, format: 'slack', events: ['completed'] },
  });
  const { mysql, database, change } = await one.addShop();
  const heard = (event) => until(event, () => received.find(({ json }) => json.event === event));

  await one.api.createWorkflow({
    body: change('widen', 'MODIFY total BIGINT', { postponeCutOver: true, cutOverThresholdMs: 1000 }),
  });
  await heard('ready');
  const holder = await mysql.connect();
  onTestFinished(() => holder.destroy());
  await holder.query(`BEGIN; SELECT * FROM ${database}.orders`);
  await until('the transaction to be old', () =>
    mysql.value('SELECT 1 FROM performance_schema.processlist WHERE id = ? AND time >= 1', [holder.threadId]),
  );
  await two.api.editWorkflow({ params: { name: 'widen' }, body: { options: { postponeCutOver: false } } });
  expect((await heard('blocked')).json.text).toContain(`connection ${holder.threadId}`);
  await holder.query('COMMIT');
  await heard('completed');
  await two.api.createWorkflow({ body: change('unique', 'ADD UNIQUE (total)') });
  expect((await heard('failed')).json.workflow).toMatchObject({ name: 'unique', error: { code: 'rows-rejected' } });

  await until('the chat message', () => received.some(({ path }) => path === '/chat'));
  await Promise.all([one.close(), two.close()]);
  const all = received.filter(({ path }) => path === '/all');
  expect(all.map(({ json }) => json.event)).toEqual(['ready', 'blocked', 'completed', 'failed']);
  for (const { headers, body } of all) {
    const [, time, signature] = /^t=(\d+),v1=(\w+)$/.exec(headers['railswitch-signature']);
    expect(signature).toBe(createHmac('sha256', secret).update(`${time}.${body}`).digest('hex'));
  }
  expect(received.filter(({ path }) => path === '/chat').map(({ json }) => json.text)).toEqual([
    'Railswitch: widen has completed.',
  ]);
});

test('a refused delivery is sent again under its id, across a restart, and no redirect is followed', async () => {
  let status = 307;
  const { received, host } = await receiver(() => status);
  const first = await testServer();
  const params = { name: 'flaky' };
  await first.api.addWebhook({ body: { ...params, url: `http://me:p%40ss@${host}/hook`, events: ['completed'] } });
  expect(await first.api.testWebhook({ params })).toMatchObject({
    state: 'failed',
    error: `http://${host} answered HTTP 307`,
  });
  expect(received).toMatchObject([{ headers: { authorization: `Basic ${btoa('me:p@ss')}` } }]);

  status = 500;
  await first.api.createWorkflow({ body: (await first.addShop()).change('widen') });
  await until('a refusal', async () => (await first.api.listDeliveries({ params }))[0].error?.includes('500'));
  await first.close();
  status = 204;
  const { api } = await testServer({ dataDir: first.dataDir });
  const { id } = await until('the delivery', async () =>
    (await api.listDeliveries({ params })).find(({ state }) => state === 'delivered'),
  );
  expect(received.length).toBeGreaterThan(2);
  expect(new Set(received.slice(1).map(({ headers }) => headers['railswitch-delivery']))).toEqual(new Set([id]));
});

test('being ready again is news only after a failure', () => {
  const states = ['copying', 'ready', 'switching', 'ready', 'verifying', 'ready', 'failed', 'ready', 'completed'];
  const found = occurrences(
    { blockers: [] },
    states.map((state, at) => ({ state, at })),
  );
  expect(found.map(({ event }) => event)).toEqual(['ready', 'failed', 'ready', 'completed']);
});

test("Slack gets a table's name as text", () => {
  const workflow = { name: 'w', blockers: [], error: { detail: '<!channel> & *x*' } };
  expect(JSON.parse(workflowMessage('slack', 'id', { event: 'failed' }, workflow))).toEqual({
    text: 'Railswitch: w has failed: &lt;!channel&gt; &amp; *x*',
    mrkdwn: false,
  });
});
