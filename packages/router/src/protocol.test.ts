import { connect as connectTcp } from 'node:net';
import { numbers, sharedMysql, startMysql, uniqueName, until } from '@railswitch/sandbox';
import fc from 'fast-check';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import {
  Capability,
  loginHead,
  nativePassword,
  offered,
  parseGreeting,
  scramble,
  SqlError,
  Status,
  terminated,
  Wire,
} from './protocol/index.ts';
import { keyspace, shard, startTestRouter } from './test-router.ts';

const a = await sharedMysql('a');
const db = await a.database();
await a.sql(`CREATE TABLE ${db}.t (id INT AUTO_INCREMENT PRIMARY KEY, v LONGBLOB);
  CREATE PROCEDURE ${db}.two(OUT n INT) BEGIN SELECT 1 a; SELECT 2 b; SET n = 3; END`);
const keyspaces = [keyspace('shop', [shard('a', db)])];
const router = await startTestRouter({ a }, { keyspaces }, { maxPacketBytes: 40 * 2 ** 20 });
afterAll(async () => {
  await router.close();
  await a.sql(`DROP DATABASE ${db}`);
  expect(router.logged.filter((line) => line.includes('failed'))).toEqual([]);
});

async function rawClient(port = router.port, database = 'shop') {
  const wire = new Wire(connectTcp(port, '127.0.0.1'), 2 ** 24);
  const { nonce } = parseGreeting(await wire.read());
  const head = loginHead(offered & ~(Capability.tls | Capability.connectAttributes), 255);
  const proof = [Buffer.of(20), scramble(nativePassword, 'app', nonce)];
  wire.send(Buffer.concat([head, terminated('app'), ...proof, terminated(database), terminated(nativePassword)]));
  const welcome = await wire.read();
  expect(welcome[0]).toBe(0);
  const send = (...parts) => {
    wire.sequence = 0;
    wire.send(Buffer.concat(parts.map((part) => Buffer.from(part))));
  };
  const ask = async (count, ...parts) => {
    send(...parts);
    const replies = [];
    while (replies.length < count) replies.push(await wire.read());
    return replies;
  };
  return { wire, send, ask, status: welcome.readUInt16LE(3) };
}

test('signs in with and without TLS, and refuses wrong passwords, strangers and unknown keyspaces', async () => {
  for (const ssl of [undefined, { rejectUnauthorized: false }]) {
    expect(await (await router.connect('shop', { ssl, as: 'app' })).value('SELECT CURRENT_USER()')).toBe('app@%');
    await expect(router.connect('shop', { ssl, password: 'wrong' })).rejects.toMatchObject({ errno: 1045 });
  }
  await expect(router.connect('shop', { as: 'railswitch' })).rejects.toMatchObject({ errno: 1045 });
  await expect(router.connect('shop', { user: 'nobody', password: '' })).rejects.toMatchObject({ errno: 1045 });
  await expect(router.connect('shop@elsewhere')).rejects.toMatchObject({ errno: 1049 });
  expect(await (await router.connect('SHOP@Replica')).value('SELECT DATABASE()')).toBe('shop@replica');
});

test("reaches MySQL as the client's account, by a first sign-in with or without TLS", async () => {
  for (const tls of ['required', 'off']) {
    const account = { user: uniqueName('u'), password: 'pässword that is longer than one nonce' };
    await a.sql(`CREATE USER ? IDENTIFIED BY ?; GRANT SELECT ON ${db}.* TO ?`, [
      account.user,
      account.password,
      account.user,
    ]);
    const own = await startTestRouter(
      {},
      { keyspaces, accounts: [account], servers: [{ name: 'a', host: '127.0.0.1', port: a.port, tls, ca: null }] },
    );
    const client = await own.connect('shop', account);
    expect((await client.rows("SHOW STATUS LIKE 'Ssl_cipher'"))[0][1] !== '').toBe(tls === 'required');
    await expect(client.query('DELETE FROM t')).rejects.toMatchObject({ errno: 1142 });
    own.change({ accounts: [] });
    await expect(client.query('SELECT 1')).rejects.toMatchObject({ fatal: true });
    await own.close();
    await a.sql('DROP USER ?', [account.user]);
  }
});

test('refuses a server that it cannot verify, and clients without TLS where that is required', async () => {
  const servers = [{ name: 'a', host: '127.0.0.1', port: a.port, tls: 'verify', ca: null }];
  const strict = await startTestRouter({}, { keyspaces, servers }, { requireTls: true });
  await expect(strict.connect('shop')).rejects.toMatchObject({ errno: 3159 });
  const client = await strict.connect('shop', { ssl: { rejectUnauthorized: false } });
  await expect(client.query('SELECT 1')).rejects.toThrow(/cannot reach server a: .*certificate/);
  await strict.close();
});

test('passes on several results, and stops a script at its first error', async () => {
  const client = await router.connect('shop');
  const [results] = await client.query("SELECT ';' x; /* ; */ CALL two(@n); BEGIN; SELECT @n n; COMMIT; -- done");
  expect(results.filter(Array.isArray)).toEqual([[{ x: ';' }], [{ a: 1 }], [{ b: 2 }], [{ n: 3 }]]);
  await expect(client.query('SET @a = 1; SELECT * FROM missing; SET @a = 2')).rejects.toMatchObject({ errno: 1146 });
  expect(await client.value('SELECT @a')).toBe(1);
  await client.query('SET @a = 1 / 0');
  expect((await client.rows('SHOW WARNINGS'))[0][1]).toBe(1365);
  await client.query('CREATE PROCEDURE p() BEGIN DO 1; SELECT 7; END');
  expect((await client.execute('CALL p()'))[0][0]).toEqual([{ 7: 7 }]);
  const single = await router.connect('shop', { multipleStatements: false });
  await expect(single.query('SELECT 1; SELECT 2')).rejects.toMatchObject({ errno: 1064 });
  await expect(single.query('BEGIN NONSENSE')).rejects.toThrow('does not understand');
});

test('carries packets of 16 MB and more both ways, and refuses those over its limit', async () => {
  const client = await router.connect('shop');
  for (const size of [2 ** 24 - 5, 2 ** 24 + 9]) {
    const value = Buffer.alloc(size, 0xfe);
    const [[{ v }]] = await client.execute('SELECT CAST(? AS BINARY) v', [value]);
    expect(v.equals(value)).toBe(true);
    expect(await client.value(`SELECT '${'x'.repeat(size)}' v`)).toHaveLength(size);
  }
  await expect(client.query(`SELECT '${'x'.repeat(41 * 2 ** 20)}'`)).rejects.toMatchObject({ errno: 1153 });
});

test('reads a result no faster than its client does', async () => {
  const { wire, send } = await rawClient();
  const mark = uniqueName('slow');
  wire.socket.pause();
  send([3], `SELECT REPEAT('x', 1000000) ${mark} FROM (${numbers(900)} SELECT n FROM s) s`);
  const stuck = `SELECT COUNT(*) FROM information_schema.processlist WHERE info LIKE 'SELECT REPEAT%${mark}%' AND time >= 2`;
  const before = process.memoryUsage().arrayBuffers;
  await until('MySQL to wait for the client', () => a.value(stuck));
  expect(process.memoryUsage().arrayBuffers - before).toBeLessThan(50 * 2 ** 20);
  wire.destroy('done');
  await until('the query to end', async () => !(await a.value(stuck)));
});

test('takes long data, keeps parameter types, and fetches from a cursor', async () => {
  const { wire, send, ask } = await rawClient();
  const [head] = await ask(5, [0x16], 'SELECT CONCAT(?, n) FROM (SELECT 1 n UNION SELECT 2) s');
  const id = head.subarray(1, 5);
  for (const piece of ['long ', 'data ']) send([0x18], id, [0, 0], piece);
  expect(String((await ask(6, [0x17], id, [0, 1, 0, 0, 0, 0, 1, 253, 0]))[4])).toContain('long data 2');
  await ask(3, [0x17], id, [1, 1, 0, 0, 0, 0, 0, 1], 'c');
  for (const text of ['c1', 'c2']) expect(String((await ask(2, [0x1c], id, [1, 0, 0, 0]))[0])).toContain(text);
  expect((await ask(1, [0x1a], id))[0][0]).toBe(0);
  send([0x19], id);
  expect(new SqlError((await ask(1, [0x17], id, [0, 1, 0, 0, 0]))[0]).errno).toBe(1243);
  wire.end();
});

test('resets a connection and changes its user', async () => {
  const client = await router.connect('shop');
  await client.query("SET @a = 1; BEGIN; INSERT INTO t (v) VALUES ('undone')");
  await client.reset();
  await client.ping();
  expect(await client.rows("SELECT @a, COUNT(*) FROM t WHERE v = 'undone'")).toEqual([[null, 0]]);
  await client.changeUser({ user: 'app', password: 'app', database: 'shop' });
  expect(await client.value('SELECT CURRENT_USER()')).toBe('app@%');
  await client.changeUser({ user: 'app', password: 'app', database: 'shop', charset: 'UTF8MB4_0900_BIN' });
  expect(await client.rows('SELECT @@character_set_client, @@collation_connection')).toEqual([
    ['utf8mb4', 'utf8mb4_0900_bin'],
  ]);
  await expect(client.changeUser({ user: 'root', password: 'wrong' })).rejects.toMatchObject({ errno: 1045 });
});

test("passes a ping on to a server that holds the client's lock", async () => {
  const client = await router.connect('shop');
  await client.query('DO GET_LOCK(?, 0)', [uniqueName('lock')]);
  const pings = async () => Number((await client.rows("SHOW SESSION STATUS LIKE 'Com_admin_commands'"))[0][1]);
  const before = await pings();
  await client.ping();
  expect(await pings()).toBe(before + 1);
});

test('tells a client at once how its server escapes strings, and keeps that on another server', async () => {
  const odd = await startMysql();
  onTestFinished(() => odd.stop());
  await odd.sql(`CREATE DATABASE ${db}; CREATE TABLE ${db}.t (id INT); INSERT INTO ${db}.t VALUES (1);
    SET GLOBAL sql_mode = 'NO_BACKSLASH_ESCAPES'`);
  const own = await startTestRouter({ a, odd }, { keyspaces: [...keyspaces, keyspace('odd', [shard('odd', db)])] });
  onTestFinished(() => own.close());
  for (const client of ['the first', 'a later one']) {
    const { wire, status } = await rawClient(own.port, 'odd');
    expect(status, client).toBe(Status.autocommit | Status.noBackslashEscapes);
    wire.end();
  }
  const client = await own.connect('shop');
  await client.query('DO 1');
  expect(await client.rows('SELECT ? FROM odd.t', ["it's"])).toEqual([["it's"]]);
});

test("kills a query or a connection by the router's id, for its owner alone", async () => {
  const [victim, killer, stranger] = await Promise.all([
    router.connect('shop'),
    router.connect('shop'),
    router.connect('shop', { as: 'app' }),
  ]);
  expect((await victim.query('SELECT CONNECTION_ID()'))[0]).toEqual([{ 'CONNECTION_ID()': victim.threadId }]);
  const sql = `SELECT SLEEP(100) ${uniqueName('k')}`;
  const sleeping = victim.value(sql);
  const asleep = "SELECT COUNT(*) FROM information_schema.processlist WHERE info = ? AND state = 'User sleep'";
  await until('the query', () => a.value(asleep, [sql]));
  await expect(stranger.query(`KILL ${victim.threadId}`)).rejects.toMatchObject({ errno: 1095 });
  await killer.query(`KILL QUERY ${victim.threadId}`);
  expect(await sleeping).toBe(1);
  await killer.execute('KILL ?', [victim.threadId]);
  await expect(victim.query('SELECT 1')).rejects.toMatchObject({ fatal: true });
  await expect(killer.query('KILL 0')).rejects.toMatchObject({ errno: 1094 });
});

test('refuses connections past its limit', async () => {
  const small = await startTestRouter({ a }, { keyspaces }, { maxConnections: 1 });
  await small.connect('shop');
  await expect(small.connect('shop')).rejects.toMatchObject({
    errno: 1040,
    message: expect.stringContaining('takes 1'),
  });
  await small.close();
});

test('survives any bytes in place of a sign-in or of a command', async () => {
  const packet = (payload) => Buffer.concat([Buffer.of(payload.length, 0, 0, 1), payload]);
  for (const bytes of fc.sample(fc.uint8Array({ maxLength: 80, size: 'max' }), { seed: 5, numRuns: 100 })) {
    const socket = connectTcp(router.port, '127.0.0.1').on('error', () => {});
    socket.end(bytes[0] % 2 ? bytes : packet(bytes)).resume();
    await new Promise((resolve) => socket.on('close', resolve));
  }
  const commands = fc.tuple(
    fc.constantFrom(2, 3, 4, 0x0c, 0x11, 0x16, 0x17, 0x18, 0x19, 0x1a, 0x1b, 0x1c, 0x63),
    fc.boolean(),
    fc.uint8Array(),
  );
  for (const [command, known, bytes] of fc.sample(commands, { seed: 5, numRuns: 100 })) {
    const { wire, send, ask } = await rawClient();
    await ask(6, [0x16], 'SELECT ? + ?');
    send([command], known ? [1, 0, 0, 0] : [], bytes);
    send([1]);
    await expect(
      (async () => {
        for (;;) await wire.read();
      })(),
    ).rejects.toThrow(/closed|ECONNRESET|EPIPE/);
  }
  expect(await (await router.connect('shop')).value('SELECT 1')).toBe(1);
});
