import { readFile } from 'node:fs/promises';
import { ACCOUNTS, connect, sharedMysql, until } from '@railswitch/sandbox';
import { afterAll, beforeEach, expect, test } from 'vitest';
import { shard, startService } from '../support/service.ts';
import { stateOf, workersOf } from './worker-processes.ts';

const a = await sharedMysql('a');
const database = await a.database();
await a.sql(`CREATE TABLE ${database}.t (id INT PRIMARY KEY)`);
const service = await startService({ servers: { a }, args: ['--router-workers', '2'] });
afterAll(() => service.stop());
await service.keyspace('shop', [shard('a', database)]);
await service.call('POST', '/router/users', ACCOUNTS.app);

const open = async () => (await connect(service.routerPort, { as: 'app', database: 'shop' })).on('error', () => {});
const isLost = (client) => expect(client.query('SELECT 1')).rejects.toMatchObject({ fatal: true });
/** The first client is served by the service's own process, and the second by `worker`. */
let first, second, worker;

beforeEach(async () => {
  await service.crash();
  first = await open();
  expect(await workersOf(service.pid())).toEqual([]);
  second = await open();
  [worker] = await workersOf(service.pid());
});

test('a worker that dies takes only its own clients along, and is replaced', async () => {
  expect((await readFile(`/proc/${worker}/cmdline`, 'utf8')).replaceAll('\0', '')).toBe('railswitch router worker');
  await expect.poll(() => service.call('GET', '/routers')).toMatchObject([{ connections: 2 }]);
  process.kill(worker, 'SIGKILL');
  await expect.poll(() => service.call('GET', '/routers')).toMatchObject([{ connections: 1 }]);
  await isLost(second);
  for (const client of [first, await open()]) await client.query('SELECT * FROM t');
  expect(await workersOf(service.pid())).toHaveLength(1);
  await expect.poll(service.output).toContain('A worker of the router ended (SIGKILL)');
});

test('leaves no client hanging that was on its way to a worker when that died', async () => {
  process.kill(worker, 'SIGSTOP');
  const arriving = Promise.allSettled([open(), open(), open(), open()]);
  await expect
    .poll(() => service.call('GET', '/routers'))
    .toMatchObject([{ connections: 6 }])
    .finally(() => process.kill(worker, 'SIGKILL'));
  expect((await arriving).map(({ reason }) => reason?.code)).not.toContain('ETIMEDOUT');
});

test('no worker outlives a kill -9 of the router', async () => {
  await service.kill();
  await until('the worker to end', async () => !(await stateOf(worker)));
  await isLost(second);
});

test("SIGTERM to every process lets a worker's open transaction finish", async () => {
  await second.query('BEGIN; INSERT INTO t VALUES (1)');
  const idleEnded = new Promise((resolve) => first.connection.stream.once('close', resolve));
  process.kill(worker, 'SIGTERM');
  const ended = service.terminate();
  await idleEnded;
  await second.query('COMMIT');
  expect(await ended).toBe(0);
  expect(await stateOf(worker)).toBeUndefined();
  expect(await a.value(`SELECT COUNT(*) FROM ${database}.t`)).toBe(1);
});
