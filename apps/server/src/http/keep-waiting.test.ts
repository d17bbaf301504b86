import { once } from 'node:events';
import { request } from 'node:http';
import Fastify from 'fastify';
import { expect, onTestFinished, test, vi } from 'vitest';
import { keepWaiting } from './keep-waiting.ts';

test.each([
  [{ prefer: 'processing' }, [102, 102, 102]],
  [{}, []],
  [{ prefer: 'processing', 'x-forwarded-for': '192.0.2.1' }, []],
])('a reply that takes a minute, asked for with %j, is preceded by %j', async (headers, expected) => {
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
  onTestFinished(() => vi.useRealTimers());
  const app = Fastify().get('/', async (_, reply) => {
    keepWaiting(reply);
    vi.advanceTimersByTime(60_000);
    return 'done';
  });
  onTestFinished(() => app.close());

  const interim = [];
  const sent = request(await app.listen({ host: '127.0.0.1', port: 0 }), { headers }).end();
  const [response] = await once(
    sent.on('information', ({ statusCode }) => interim.push(statusCode)),
    'response',
  );
  expect([...interim, response.resume().statusCode]).toEqual([...expected, 200]);
});
