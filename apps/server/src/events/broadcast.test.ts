import { once } from 'node:events';
import { until } from '@railswitch/sandbox';
import { expect, onTestFinished, test } from 'vitest';
import { WebSocket, WebSocketServer } from 'ws';
import { backlogLimit, Broadcast } from './broadcast.ts';

async function audience(readState) {
  const broadcast = new Broadcast();
  const server = new WebSocketServer({ host: '127.0.0.1', port: 0 });
  await once(server, 'listening');
  onTestFinished(() => server.close());
  const join = async () => {
    const client = new WebSocket(`ws://127.0.0.1:${server.address().port}`);
    onTestFinished(() => client.terminate());
    const heard = [];
    client.on('message', (data) => heard.push(JSON.parse(data).name.trim()));
    const [[ours]] = await Promise.all([once(server, 'connection'), once(client, 'open')]);
    void broadcast.join(ours, readState);
    return { client, ours, heard };
  };
  return { join, send: (name) => broadcast.send({ type: 'workflow-removed', name }) };
}

test('a client that stops reading is dropped at a bounded backlog, and the others miss nothing', async () => {
  const { join, send } = await audience(async () => []);
  const [slow, quick] = [await join(), await join()];
  slow.client.pause();

  const size = 1 << 20;
  const sent = [];
  while (slow.ours.readyState === WebSocket.OPEN) {
    expect(slow.ours.bufferedAmount).toBeLessThan(backlogLimit + 2 * size);
    sent.push(`${sent.length}`);
    send(sent.at(-1).padEnd(size));
    await once(quick.client, 'message');
  }
  expect(quick.heard).toEqual(sent);
  expect(quick.ours.readyState).toBe(WebSocket.OPEN);
});

test('what happens while the first state is read comes after that state', async () => {
  let finish;
  const { join, send } = await audience(() => new Promise((resolve) => (finish = resolve)));
  const { heard } = await join();
  send('newer');
  finish([{ type: 'workflow-removed', name: 'older' }]);
  await until('both events', () => heard.length === 2);
  expect(heard).toEqual(['older', 'newer']);
});
