import { numbers, startMysql, startProxy } from '@railswitch/sandbox';
import fc from 'fast-check';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { isTransient } from '../connection/index.ts';
import { stage } from './test-stage.ts';
import { binlogEnd, BinlogHub, executedGtids, GtidSet } from './index.ts';

const server = await startMysql({ flags: ['--net-write-timeout=1'] });
afterAll(() => server.stop());

const simple = 'CREATE TABLE t (id INT PRIMARY KEY)';
const dumps = () =>
  server.value("SELECT COUNT(*) FROM performance_schema.processlist WHERE command LIKE 'Binlog Dump%'");
const insert = (from, rows) => `INSERT INTO t ${numbers(rows)} SELECT n + ${from} FROM s`;

async function throughProxy() {
  const proxy = await startProxy(server.port);
  onTestFinished(() => proxy.stop());
  return { proxy, ...(await stage(server, simple, { ...server.endpoint, port: proxy.port })) };
}

test('the end is reached on an idle server, after a tail that is skipped, and across rotations', async () => {
  const { session, watch, follow, write } = await stage(server, simple);
  expect(await (await follow([watch('t', 'id')])).drain()).toEqual([]);

  const uuid = 'aaaaaaaa-0000-0000-0000-000000000001';
  const from = await executedGtids(session);
  await write(
    `INSERT INTO t VALUES (1); SET gtid_next = '${uuid}:5'; INSERT INTO t VALUES (2); SET gtid_next = AUTOMATIC`,
  );
  const follower = await follow([watch('t', 'id')], { from: from.with({ source: uuid, number: 5 }) });
  expect(await follower.keys()).toEqual(['1']);

  await write('FLUSH BINARY LOGS');
  expect(await follower.keys()).toEqual([]);
  await write(
    'SET GLOBAL binlog_checksum = NONE; INSERT INTO t VALUES (3); SET GLOBAL binlog_checksum = CRC32; INSERT INTO t VALUES (4)',
  );
  expect(await follower.keys()).toEqual(['3', '4']);
  const end = await binlogEnd(session);
  expect([end, { ...end, offset: end.offset + 1 }].map((at) => follower.subscription.reached(at))).toEqual([
    true,
    false,
  ]);
});

test('level subscriptions share a connection, one from behind joins them, and the last closes it', async () => {
  const { session, watch, follow, write } = await stage(server, simple);
  const from = await executedGtids(session);
  await write('INSERT INTO t VALUES (1)');
  const level = await Promise.all([1, 2, 3].map(() => follow([watch('t', 'id')])));
  const behind = await follow([watch('t', 'id')], { from });
  expect(await behind.keys()).toEqual(['1']);
  await expect.poll(dumps).toBe(1);
  expect(await server.sql('SHOW REPLICAS')).toEqual([]);

  await write('INSERT INTO t VALUES (2)');
  for (const follower of [...level, behind]) {
    expect(await follower.keys()).toEqual(['2']);
    follower.subscription.close();
  }
  await expect.poll(dumps).toBe(0);
});

test.each(['OFF', 'ON'])(
  'a pause within a transaction holds up nobody else and loses nothing, with compression %s',
  async (compression) => {
    const { session, watch, follow, write } = await stage(server, simple);
    let pauses = 0;
    const slow = await follow([watch('t', 'id')], { onChange: () => pauses++ % 20 === 0 && slow.subscription.pause() });
    const quick = await follow([watch('t', 'id')]);
    await write(`SET binlog_transaction_compression = ${compression}; ${insert(0, 20_000)}`);
    expect(await quick.keys()).toHaveLength(20_000);
    expect(slow.changes).toHaveLength(1);
    expect(slow.subscription.reached(await binlogEnd(session))).toBe(false);

    const resuming = setInterval(() => slow.subscription.resume(), 20);
    onTestFinished(() => clearInterval(resuming));
    expect(new Set(await slow.keys()).size).toBe(20_000);
    await expect.poll(dumps).toBe(1);
  },
);

test('whatever the order of writes, pauses and new subscriptions, each gets all that followed its start', async () => {
  const { session, watch, follow, write } = await stage(server, simple);
  const starts = [{ from: await executedGtids(session), rows: 0 }];
  const followers = [];
  let rows = 0;
  const step = fc.tuple(
    fc.constantFrom('write', 'write', 'write', 'pause', 'resume', 'resume', 'follow', 'rotate'),
    fc.nat(3000),
  );
  for (const [action, n] of fc.sample(step, { seed: 11, numRuns: 150 })) {
    if (action === 'write') {
      await write(`SET binlog_transaction_compression = ${n % 2}; ${insert(rows, n)}`);
      starts.push({ from: await executedGtids(session), rows: (rows += n) });
    } else if (action === 'rotate') await write('FLUSH BINARY LOGS');
    else if (action === 'follow') {
      const start = starts.at(-1 - ((n % 4) % starts.length));
      let seen = 0;
      const onChange = () => ++seen === n % 40 && follower.subscription.pause();
      const follower = await follow([watch('t', 'id')], { from: start.from, onChange });
      followers.push({ ...follower, after: start.rows });
    } else followers[n % followers.length]?.subscription[action]();
  }
  const resuming = setInterval(() => followers.forEach(({ subscription }) => subscription.resume()), 20);
  onTestFinished(() => clearInterval(resuming));
  expect(followers.length).toBeGreaterThan(5);
  for (const { keys, after } of followers) {
    const ids = [...new Set(await keys())].map(Number);
    expect([ids.length, ids.every((id) => id > after)]).toEqual([rows - after, true]);
  }
  await expect.poll(dumps).toBe(1);
});

test('a handler that throws ends its own subscription only', async () => {
  const { watch, follow, write } = await stage(server, simple);
  const broken = await follow([watch('t', 'id')], { onChange: () => JSON.parse('{') });
  const sound = await follow([watch('t', 'id')]);
  await write('INSERT INTO t VALUES (1); INSERT INTO t VALUES (2)');
  expect(await sound.keys()).toEqual(['1', '2']);
  expect(broken.errors).toEqual([expect.any(SyntaxError)]);
  await expect(broken.drain()).rejects.toThrow(SyntaxError);
});

test('closing rejects a wait and reports no error', async () => {
  const { session, follow } = await stage(server, simple);
  const { subscription, errors } = await follow([]);
  const waiting = subscription.waitFor({ ...(await binlogEnd(session)), offset: 2 ** 40 });
  subscription.close();
  await expect(waiting).rejects.toThrow('closed');
  expect(errors).toEqual([]);
});

test.each(['cut', 'refuse'])('a network fault (%s) is a transient error', async (fault) => {
  const { proxy, watch, follow, write } = await throughProxy();
  const follower = await follow([watch('t', 'id')]);
  await follower.drain();
  proxy[fault]();
  await write('INSERT INTO t VALUES (1)');
  await expect(follower.drain()).rejects.toSatisfy(isTransient);
  expect(follower.errors).toHaveLength(1);
  if (fault === 'refuse') await expect((await follow([])).drain()).rejects.toSatisfy(isTransient);
});

test('silence is a transient error, but an idle server and a long pause are not', async () => {
  const { proxy, follow } = await throughProxy();
  const [busy, quiet] = [
    await stage(server, 'CREATE TABLE t (id INT PRIMARY KEY, b LONGBLOB)'),
    await stage(server, simple),
  ];
  const [cutOff, paused, idle] = [await follow([]), await busy.follow([busy.watch('t', 'id')]), await quiet.follow([])];
  await paused.drain();
  paused.subscription.pause();
  await busy.write(`INSERT INTO t ${numbers(30)} SELECT n, REPEAT('x', 1000000) FROM s`);
  await Promise.all([cutOff.drain(), idle.drain()]);

  proxy.blackhole();
  await expect.poll(() => cutOff.errors.map(isTransient)).toEqual([true]);
  expect(paused.changes).toEqual([]);
  paused.subscription.resume();
  expect(await paused.keys()).toHaveLength(30);
  await busy.write('DROP TABLE t');
  expect(await idle.drain()).toHaveLength(1);
});

test('a killed dump, and another server behind the address, are transient errors', async () => {
  const { session, follow } = await stage(server, simple);
  const follower = await follow([]);
  await follower.drain();
  const id = await server.value("SELECT MAX(id) FROM performance_schema.processlist WHERE command LIKE 'Binlog Dump%'");
  await server.sql('KILL ?', [id]);
  await expect.poll(() => follower.errors.map(isTransient)).toEqual([true]);

  const elsewhere = { ...(await binlogEnd(session)), serverUuid: 'another' };
  await expect((await follow([])).subscription.waitFor(elsewhere)).rejects.toSatisfy(isTransient);
  const from = await executedGtids(session);
  const error = new Promise((onError) =>
    new BinlogHub(server.endpoint, 'another').subscribe({ from, watches: [], onError }),
  );
  expect(await error).toSatisfy(isTransient);
});

test('a start that the server does not have, or has purged, is refused', async () => {
  const { session, follow, write } = await stage(server, simple);
  const from = await executedGtids(session);
  const foreign = await follow([], { from: from.union(GtidSet.parse('bbbbbbbb-0000-0000-0000-000000000002:1')) });
  await expect(foreign.drain()).rejects.toMatchObject({ code: 'history-diverged' });

  await expect.poll(dumps).toBe(0);
  await write('INSERT INTO t VALUES (1); FLUSH BINARY LOGS');
  await write(`PURGE BINARY LOGS TO '${(await server.sql('SHOW BINARY LOGS')).at(-1).Log_name}'`);
  await expect((await follow([], { from })).drain()).rejects.toMatchObject({ code: 'binlog-purged' });
});

test('file numbers go past 999999', async () => {
  const { session, watch, follow, write } = await stage(server, simple);
  await write(session.version >= 80200 ? 'RESET BINARY LOGS AND GTIDS TO 999999' : 'RESET MASTER TO 999999');
  await write('INSERT INTO t VALUES (1)');
  const follower = await follow([watch('t', 'id')], { from: GtidSet.parse('') });
  expect(await follower.keys()).toEqual(['1']);
  await write('FLUSH BINARY LOGS; INSERT INTO t VALUES (2)');
  expect(await follower.keys()).toEqual(['2']);
  expect((await binlogEnd(session)).file).toBe(1_000_000);
});

test('a transaction without a GTID stops the stream', async () => {
  const { watch, follow, write } = await stage(server, simple);
  const follower = await follow([watch('t', 'id')]);
  await follower.drain();
  await write(`SET GLOBAL gtid_mode = ON_PERMISSIVE; SET gtid_next = ANONYMOUS; INSERT INTO t VALUES (1);
    SET gtid_next = AUTOMATIC; SET GLOBAL gtid_mode = ON`);
  await expect(follower.drain()).rejects.toMatchObject({ code: 'binlog-unreadable' });
});
