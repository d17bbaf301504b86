import { ACCOUNTS, connect, freePort, sharedMysql, startChild, until } from '@railswitch/sandbox';
import { expect, onTestFinished, test } from 'vitest';
import { builtCommand } from '../support/command.ts';
import { shard, startService } from '../support/service.ts';
import { runCli } from './run-cli.ts';

test('a standalone router serves what the API describes, and both end cleanly on SIGTERM', async () => {
  const a = await sharedMysql('a');
  const service = await startService({ servers: { a } });
  onTestFinished(() => service.stop());
  const database = await a.database();
  await service.keyspace('shop', [shard('a', database)]);
  await service.call('POST', '/router/users', ACCOUNTS.app);

  const port = await freePort();
  const flags = ['--port', `${port}`, '--api', service.origin, '--token', service.token];
  const router = startChild(process.execPath, [await builtCommand(), 'router', ...flags]);
  await until('the router', () => router.output().includes('takes MySQL clients') || !router.running());
  const client = await connect(port, { as: 'app', database: 'shop' });
  expect((await client.query('SELECT @@server_id id'))[0]).toEqual([{ id: a.port }]);
  await client.end();

  expect(await router.end('SIGTERM')).toBe(0);
  expect(await service.terminate()).toBe(0);
});

test('serve refuses a port that is taken, and half a certificate', async () => {
  const service = await startService();
  onTestFinished(() => service.stop());
  const serve = (...flags) =>
    runCli(['serve', '--data-dir', `${service.dataDir}-2`, '--port', `${service.port}`, ...flags]);
  expect(await serve()).toMatchObject({ code: 5, stderr: expect.stringContaining('Cannot listen') });
  expect(await serve('--tls-cert', 'cert.pem')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('--tls-key'),
  });
});

test('a store that is copied into MySQL is served from there', async () => {
  const a = await sharedMysql('a');
  const env = { RAILSWITCH_SECRET_KEY: undefined };
  const first = await startService({ servers: { a }, env });
  onTestFinished(() => first.stop());
  await first.terminate();

  const store = `${a.url}/${await a.database()}`;
  const copied = await runCli(['store', 'copy', store, '--data-dir', first.dataDir]);
  expect(copied).toMatchObject({ code: 0, stdout: expect.stringMatching(/^servers +1$/m) });
  const second = await startService({ store, dataDir: first.dataDir, env });
  onTestFinished(() => second.stop());
  expect(await second.call('GET', '/servers/a/probe')).toMatchObject({ reachable: true });
});
