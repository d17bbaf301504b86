import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { expect, test } from 'vitest';
import { readDirectly } from './direct-reads.ts';

test('takes effect in this version of Node, and gives chunks that later reads leave alone', async () => {
  const sent = randomBytes(1_000_000);
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  connect(server.address().port, '127.0.0.1').end(sent);
  const [socket] = await once(server, 'connection');
  const chunks = [];
  readDirectly(socket.resume(), (chunk) => chunks.push(chunk));
  await once(socket, 'close');
  server.close();
  expect(Buffer.concat(chunks).equals(sent)).toBe(true);
});
