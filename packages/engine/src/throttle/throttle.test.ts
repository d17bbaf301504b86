import { defaultOptions } from '@railswitch/contract';
import { BinlogHub, binlogEnd, executedGtids } from '@railswitch/mysql';
import { freePort, startMysql } from '@railswitch/sandbox';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { findBlockers, killBlockers } from '../locks/index.ts';
import { sessionsOn } from '../locks/test-sessions.ts';
import { findReplicas, hasReplicas } from '../preflight/index.ts';
import { headroomWarning, Throttle } from './index.ts';

const [primary, replica] = await Promise.all([startMysql(), startMysql({ flags: ['--report-host='] })]);
afterAll(() => Promise.all([primary.stop(), replica.stop()]));
await replica.replicate(primary);
await primary.sql(
  'CREATE DATABASE d; CREATE TABLE d.t (id SERIAL); CREATE TABLE d.gate (n INT); INSERT INTO d.gate VALUES (1)',
);
await replica.catchUp(primary);

const never = new AbortController().signal;
const write = () => primary.sql('INSERT INTO d.t VALUES ()');

function start(chosen, servers = { primary, replica }) {
  const options = { ...defaultOptions, maxReplicaLagMs: 1000, ...chosen };
  const sessions = sessionsOn(servers);
  const registry = { keyspaces: async () => [{ shards: [{ primary: 'primary', replica: [], rdonly: ['replica'] }] }] };
  const throttle = new Throttle({ servers: ['primary'], sessions, registry, options: () => options });
  onTestFinished(() => throttle.stop());
  throttle.start();
  const state = () => `${throttle.share} ${throttle.reason}`;
  return { throttle, options, sessions, state };
}

async function client(server, sql) {
  const connection = await server.connect();
  onTestFinished(() => connection.destroy());
  await connection.query(sql);
  return connection;
}

test('a lagging replica slows the copy, then stops it, and the copy returns by steps', async () => {
  const { throttle, state } = start({ maxReplicaLagMs: 4000 });
  await throttle.admit(3, 4, never);
  expect(state()).toBe('1 null');
  const shares = new Set();
  const watching = setInterval(() => shares.add(throttle.share), 5);
  onTestFinished(() => clearInterval(watching));

  const stall = await client(replica, 'LOCK TABLES d.t READ');
  await write();
  await expect.poll(state).toMatch(/^0 replica lag on replica is \d.* s.*, and the limit is 4 s$/);
  expect([...shares].some((share) => share > 0 && share < 1)).toBe(true);
  await expect(throttle.admit(0, 4, AbortSignal.timeout(50))).rejects.toThrow('timeout');

  shares.clear();
  const admitted = throttle.admit(3, 4, never);
  await stall.query('UNLOCK TABLES');
  await admitted;
  expect(state()).toBe('1 null');
  expect([...shares].some((share) => share > 0 && share < 1)).toBe(true);
});

test('lag from before the start counts, and the applier is never killed', async () => {
  await client(replica, 'BEGIN; SELECT * FROM d.gate FOR UPDATE');
  await primary.sql('UPDATE d.gate SET n = n + 1; DO SLEEP(0.5)');
  const { state, sessions } = start({ maxReplicaLagMs: 400 });
  await expect.poll(state).toMatch(/^0 replica lag/);

  const session = await sessions.open('replica');
  const find = () => findBlockers(session, 'replica', [{ database: 'd', table: 'gate' }], { olderThanMs: 0 });
  await expect.poll(find).toHaveLength(2);
  expect(await killBlockers(session, await find())).toMatchObject([
    { user: 'root', statement: expect.stringContaining('FOR UPDATE') },
  ]);
  await replica.catchUp(primary);
});

test('a replica that is stopped or out of reach stops the copy, until lag is no longer watched', async () => {
  await replica.sql('STOP REPLICA SQL_THREAD');
  const stopped = start();
  await expect.poll(stopped.state).toBe('0 cannot measure replica lag on replica: its replication is not running');
  await replica.sql('START REPLICA');
  await expect.poll(stopped.state).toBe('1 null');

  const gone = start({}, { primary, replica: { endpoint: { ...replica.endpoint, port: await freePort() } } });
  await expect.poll(gone.state).toMatch(/^0 cannot measure replica lag on replica: Cannot connect/);
  gone.options.maxReplicaLagMs = null;
  await expect.poll(gone.state).toBe('1 null');
});

test("only other clients' threads count as running", async () => {
  const { state, options, sessions } = start({ maxThreadsRunning: 2 });
  for (let i = 0; i < 3; i++) (await sessions.open('primary')).run('DO SLEEP(20)').catch(() => {});
  for (let i = 0; i < 2; i++) (await client(primary, 'DO 0')).query('DO SLEEP(20)').catch(() => {});
  await expect.poll(state).toBe("0 other clients' running threads on primary number 2, and the limit is 2");
  options.maxThreadsRunning = 4;
  await expect.poll(state).toBe('1 null');
});

test('a long history list stops the copy', async () => {
  await client(primary, 'START TRANSACTION WITH CONSISTENT SNAPSHOT');
  await primary.sql('UPDATE d.gate SET n = n + 1;'.repeat(60));
  await expect
    .poll(start({ maxHistoryLength: 50 }).state)
    .toMatch(/^0 the length of the history list on primary is \d+/);
});

test('a custom query holds the copy from its first chunk on', async () => {
  const { throttle, state } = start({ throttleQuery: '\uFEFF-- ours\r\nselect n FROM d.gate; # the end' });
  await expect(throttle.admit(0, 1, AbortSignal.timeout(100))).rejects.toThrow('timeout');
  await expect.poll(state).toMatch(/^0 the throttle query on primary gives \d+$/);
  await primary.sql('UPDATE d.gate SET n = 0');
  await expect.poll(state).toBe('1 null');
});

test.each([
  'DELETE FROM d.gate',
  'SELECT 0; DELETE FROM d.gate',
  'SELECT d.wipe()',
  "SELECT 'no'",
  'SELECT x FROM d.missing',
  'SELECT 0 FROM /* x */ `mysql`.user',
])('the custom query %s changes nothing and stops the copy', async (throttleQuery) => {
  await primary.sql('CREATE FUNCTION IF NOT EXISTS d.wipe() RETURNS INT BEGIN DELETE FROM d.gate; RETURN 0; END');
  await expect.poll(start({ throttleQuery }).state).toMatch(/^0 cannot measure the throttle query on primary: ./);
  expect(await primary.value('SELECT COUNT(*) FROM d.gate')).toBe(1);
});

test('a manual rate is given as the reason, and can be lifted during a wait', async () => {
  const { throttle, options } = start({ maxRowsPerSecond: 10 });
  throttle.spent(1_000_000, 5);
  expect(throttle.reason).toBe('limited to 10 rows a second');
  await expect(throttle.admit(0, 1, AbortSignal.timeout(50))).rejects.toThrow('timeout');
  const admitted = throttle.admit(0, 1, never);
  options.maxRowsPerSecond = null;
  await admitted;
});

test('replicas are found, and our own reader is not one', async () => {
  const sessions = sessionsOn({ primary, replica });
  expect(await findReplicas(await sessions.open('primary'))).toEqual([{ host: '127.0.0.1', port: replica.port }]);
  const session = await sessions.open('replica');
  const from = await executedGtids(session);
  const subscription = new BinlogHub(replica.endpoint, session.serverUuid).subscribe({
    from,
    watches: [],
    onChange() {},
    onError() {},
  });
  await subscription.waitFor(await binlogEnd(session));
  expect(await hasReplicas(session)).toBe(false);
  subscription.close();
});

test('headroom is warned of from half the retention time, and when the logs are gone', async () => {
  const session = await sessionsOn({ replica }).open('replica');
  await replica.catchUp(primary);
  await replica.sql('SET GLOBAL binlog_expire_logs_seconds = 36000');
  const position = await executedGtids(session);
  const after = (hours) => headroomWarning(session, position, Date.now() - hours * 3_600_000);
  expect(await after(9)).toBeNull();
  await replica.sql('CREATE DATABASE newer');
  expect([await after(4), await after(7), await after(11)]).toEqual([
    null,
    expect.stringContaining('in about 3 hours'),
    expect.stringContaining('at any moment'),
  ]);
  await replica.sql('FLUSH BINARY LOGS');
  const purge = `PURGE BINARY LOGS TO '${(await replica.sql('SHOW BINARY LOGS')).at(-1).Log_name}'`;
  await expect.poll(() => replica.sql(purge).then(() => after(0))).toContain('have been purged');
});

test("Amazon RDS's own retention setting and kill procedure are used where they exist", async () => {
  await replica.sql(`CREATE TABLE mysql.rds_configuration (name VARCHAR(99), value VARCHAR(99));
    INSERT INTO mysql.rds_configuration VALUES ('binlog retention hours', NULL);
    CREATE PROCEDURE mysql.rds_kill(id BIGINT) KILL id; REVOKE CONNECTION_ADMIN ON *.* FROM railswitch`);
  const session = await sessionsOn({ replica }).open('replica');
  const position = await executedGtids(session);
  await replica.sql('CREATE DATABASE newest');
  expect(await headroomWarning(session, position, Date.now())).toMatch(/at any moment.*rds_set_configuration/);

  await client(replica, 'BEGIN; SELECT * FROM d.t');
  const find = () => findBlockers(session, 'replica', [{ database: 'd', table: 't' }], { olderThanMs: 0 });
  expect(await killBlockers(session, await find())).toHaveLength(1);
  await expect.poll(find).toEqual([]);
});
