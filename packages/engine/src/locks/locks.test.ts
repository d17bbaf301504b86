import { Session } from '@railswitch/mysql';
import { sharedMysql, startMysql, uniqueName } from '@railswitch/sandbox';
import { expect, onTestFinished, test } from 'vitest';
import { describeBlockers, findBlockers, killBlockers, underDdlLock, within } from './index.ts';
import { sessionsOn } from './test-sessions.ts';

const server = await sharedMysql('a');

async function stage() {
  const database = await server.database();
  await server.sql(
    `CREATE TABLE ${database}.t (id INT PRIMARY KEY); CREATE TABLE ${database}.other LIKE ${database}.t`,
  );
  const sessions = sessionsOn({ a: server });
  const [session, killer] = await Promise.all([sessions.open('a'), sessions.open('a')]);
  const tables = [{ database, table: 't' }];
  const client = async (sql, as = 'app') => {
    const connection = await server.connect({ database, as });
    onTestFinished(() => connection.destroy());
    await connection.query(sql);
    return connection;
  };
  // In the order of connecting: ages that differ by milliseconds can be measured either way round.
  const find = async (options) =>
    (await findBlockers(session, 'a', tables, { olderThanMs: 0, ...options })).toSorted(
      (a, b) => a.connectionId - b.connectionId,
    );
  const ids = async (options) => (await find(options)).map(({ connectionId }) => connectionId);
  return { database, sessions, session, killer, tables, client, find, ids };
}

test('an idle open transaction is named with its user, age and last statement', async () => {
  const { database, client, find, ids } = await stage();
  const reader = await client('BEGIN; SELECT * FROM t');
  const writer = await client('BEGIN; INSERT INTO t VALUES (1)');
  await client('BEGIN; INSERT INTO other VALUES (1)');
  await client('SELECT * FROM t');

  const blockers = await find();
  expect(blockers).toMatchObject([
    { server: 'a', connectionId: reader.threadId, user: 'app', table: `${database}.t`, statement: 'SELECT * FROM t' },
    { connectionId: writer.threadId },
  ]);
  expect(describeBlockers(blockers)).toContain(
    `connection ${reader.threadId} (app@127.0.0.1) on a has held ${database}.t`,
  );
  expect(await ids({ writersOnly: true })).toEqual([writer.threadId]);
  expect(await ids({ olderThanMs: 60_000 })).toEqual([]);
});

test('statements with emoji and raw bytes, running or done, do not get in the way', async () => {
  const { database, session, client, find } = await stage();
  const idle = await client("BEGIN; SELECT '😀' FROM t");
  const running = await server.connect({ database, charset: 'binary' });
  onTestFinished(() => running.destroy());
  await running.query('BEGIN; SELECT * FROM t');
  const interrupted = running.query("SELECT SLEEP(20), _binary '\xFF\xF0\x9F'").catch(() => {});
  await expect
    .poll(async () => (await find()).map(({ statement }) => statement?.slice(0, 8)))
    .toEqual(["SELECT '", 'SELECT S']);
  expect(await killBlockers(session, await find())).toMatchObject(
    [idle, running].map(({ threadId }) => ({ connectionId: threadId })),
  );
  await interrupted;
});

test('a transaction is as old as its start, however busy it is', async () => {
  const { client, ids } = await stage();
  const busy = await client('BEGIN; SELECT * FROM t; DO SLEEP(0.3); SELECT 1');
  expect(await ids({ olderThanMs: 250 })).toEqual([busy.threadId]);
});

test('LOCK TABLES counts at any age, unless it is our own, which is never killed', async () => {
  const { database, session, killer, client, find, ids } = await stage();
  const dumper = await client('LOCK TABLES t READ', 'root');
  await killer.run(`LOCK TABLES ${database}.t READ`);
  expect(await ids({ olderThanMs: 60_000 })).toEqual([dumper.threadId]);
  expect(await ids({ writersOnly: true })).toEqual([]);

  expect(await killBlockers(session, await find())).toMatchObject([{ connectionId: dumper.threadId }]);
  await expect.poll(ids).toEqual([killer.id]);
});

test('a prepared XA transaction is seen while its connection does other work and after it has gone', async () => {
  const { database, session, client, find } = await stage();
  const owner = await client(
    `XA START '${database}'; INSERT INTO t VALUES (1); XA END '${database}'; XA PREPARE '${database}'`,
  );
  onTestFinished(() => server.sql(`XA ROLLBACK '${database}'`));
  const expected = [
    { connectionId: 0, statement: expect.stringContaining(Buffer.from(database).toString('hex').toUpperCase()) },
  ];
  expect(await find({ writersOnly: true })).toMatchObject(expected);
  await owner.end();
  expect(await find()).toMatchObject(expected);
  expect(await killBlockers(session, await find())).toEqual([]);
  expect(describeBlockers(await find())).toContain('XA COMMIT or XA ROLLBACK');
});

test('without sight of metadata locks, any open transaction may be a blocker', async () => {
  const { tables, client } = await stage();
  const user = uniqueName('u');
  await server.sql(`CREATE USER ${user} IDENTIFIED BY 'p'; GRANT PROCESS ON *.* TO ${user}`);
  const blind = await Session.open({ ...server.endpoint, user, password: 'p' });
  onTestFinished(() => blind.destroy());
  const { threadId } = await client('BEGIN; INSERT INTO other VALUES (1)');
  const find = async (olderThanMs) =>
    (await findBlockers(blind, 'a', tables, { olderThanMs })).filter((each) => each.connectionId === threadId);
  await expect.poll(() => find(0), { interval: 200 }).toMatchObject([{ user: 'app', table: '' }]);
  expect(await find(600_000)).toEqual([]);
  await expect(killBlockers(blind, await find(0))).rejects.toThrow('CONNECTION_ADMIN');
});

test('where the server ignores the case of names, so does the search', async () => {
  const folding = await startMysql({ flags: ['--lower-case-table-names=1'] });
  onTestFinished(() => folding.stop());
  await folding.sql('CREATE DATABASE Shop; CREATE TABLE Shop.Orders (id INT); BEGIN; SELECT * FROM Shop.Orders');
  const session = await sessionsOn({ folding }).open('folding');
  expect(await findBlockers(session, 'a', [{ database: 'Shop', table: 'Orders' }], { olderThanMs: 0 })).toMatchObject([
    { user: 'root', table: 'shop.orders' },
  ]);
});

test('a wait for a lock ends at the deadline and leaves the session usable', async () => {
  const { database, session, killer, client } = await stage();
  await client('BEGIN; SELECT * FROM t');
  const started = Date.now();
  const locking = within(100, { session, killer }, () => session.run(`LOCK TABLES ${database}.t WRITE`));
  await expect(locking).rejects.toMatchObject({ code: 'threshold-exceeded' });
  expect(Date.now() - started).toBeLessThan(10_000);
  expect(await session.value('SELECT SLEEP(0.05)')).toBe('0');
});

test('a kill that races with the end of the work never hits the next statement', async () => {
  const { session, killer } = await stage();
  for (let i = 0; i < 60; i++) {
    await within(2, { session, killer }, () => session.run(`DO SLEEP(${(i % 30) / 10_000})`)).catch(() => {});
    expect(await session.value('SELECT SLEEP(0.005)')).toBe('0');
  }
});

test('when the kill cannot be sent, the waiting session is given up', async () => {
  const { database, session, killer, client } = await stage();
  await client('BEGIN; SELECT * FROM t');
  killer.destroy();
  const locking = within(20, { session, killer }, () => session.run(`LOCK TABLES ${database}.t WRITE`));
  await expect(locking).rejects.toMatchObject({ code: 'threshold-exceeded' });
  expect(session.closed).toBe(true);
});

test('DDL waits for a long transaction without holding other clients up, and runs each statement once', async () => {
  const { database, sessions, tables, client } = await stage();
  const blocker = await client('BEGIN; SELECT * FROM t');
  const reports = [];
  const options = {
    thresholdMs: 200,
    signal: new AbortController().signal,
    onBlocked: (blockers) => reports.push(blockers),
  };
  const altering = underDdlLock(sessions, 'a', tables, options, [
    `ALTER TABLE ${database}.other ADD a INT`,
    `ALTER TABLE ${database}.t ADD a INT`,
    'DO SLEEP(0.3)',
  ]);
  await expect.poll(() => reports.at(-1)).toMatchObject([{ connectionId: blocker.threadId }]);
  await client('SET lock_wait_timeout = 1; INSERT INTO t (id) VALUES (1)', 'root');
  await blocker.query('COMMIT');
  await altering;
  expect(reports.at(-1)).toEqual([]);
  expect(await server.sql(`SELECT * FROM ${database}.t`)).toEqual([{ id: 1, a: null }]);
});

test('waiting DDL ends when it is aborted', async () => {
  const { database, sessions, tables, client } = await stage();
  await client('LOCK TABLES t READ', 'root');
  const run = new AbortController();
  const options = { thresholdMs: 2000, signal: run.signal, onBlocked: () => run.abort(new Error('paused')) };
  await expect(underDdlLock(sessions, 'a', tables, options, [`DROP TABLE ${database}.t`])).rejects.toThrow('paused');
  expect(await server.tables(database)).toContain('t');
});
