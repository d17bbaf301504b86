import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { inspect } from 'node:util';
import { freePort, sharedMysql, startMysql } from '@railswitch/sandbox';
import fc from 'fast-check';
import { describe, expect, onTestFinished, test } from 'vitest';
import { errno, isTransient, quoteId, quoteText, Session } from './index.ts';
import { packetReader } from './packets.ts';

const server = await sharedMysql('a');

async function open(endpoint = server.endpoint) {
  const session = await Session.open(endpoint);
  onTestFinished(() => session.destroy());
  return session;
}

test.each(['required', 'off'])('mysql2 hands over a signed-in socket with TLS %s', async (tls) => {
  const session = await open({ ...server.endpoint, tls });
  const [[, cipher]] = await session.rows("SHOW STATUS LIKE 'Ssl_cipher'");
  expect(cipher !== '').toBe(tls === 'required');
  expect(session.serverUuid).toBe(await server.value('SELECT @@server_uuid'));
  expect(
    await session.records("SELECT 18446744073709551615 a, NULL b, '😀' c, DATE'2020-01-02' d, JSON_ARRAY(1.0) e"),
  ).toEqual([{ a: '18446744073709551615', b: null, c: '😀', d: '2020-01-02', e: '[1.0]' }]);
});

test('only a script may hold several statements, and it stops at the first error', async () => {
  const session = await open();
  expect(await session.script(['SET @a = 1 -- note', 'SELECT 1', 'SELECT nothing', 'SET @a = 2']).catch(errno)).toBe(
    1054,
  );
  expect(await session.run('SET @a = 3; SET @a = 4').catch(errno)).toBe(1064);
  expect(await session.value('SELECT @a')).toBe('1');
});

test('quoted text and names come back as they were', async () => {
  const session = await open();
  const text = fc.string({ unit: fc.constantFrom('😀', ...'\'"`\\\0\n\r\x1a%_?éa'.split('')) });
  for (const value of fc.sample(text, { seed: 5, numRuns: 200 })) {
    const name = `n${value.replace(/[\0😀]/gu, '')}n`;
    expect(await session.records(`SELECT ${quoteText(value)} AS ${quoteId(name)}`)).toEqual([{ [name]: value }]);
  }
});

test('destroying a session rejects what is in flight and what comes later', async () => {
  const session = await open();
  const sleeping = session.run('DO SLEEP(5)');
  expect(session.busySince).not.toBeNull();
  session.destroy(new Error('Paused'));
  await expect(sleeping).rejects.toThrow('Paused');
  await expect(session.script(['DO 1'])).rejects.toThrow('Paused');
});

test('a killed session closes, with a transient error', async () => {
  const session = await open();
  await server.sql(`KILL ${session.id}`);
  await expect.poll(() => session.closed).toBe(true);
  expect(await session.run('DO 1').catch(isTransient)).toBe(true);
});

test('a closed port is transient, a wrong password is not, and neither shows the password', async () => {
  const closed = await Session.open({ ...server.endpoint, port: await freePort() }).catch((error) => error);
  const denied = await Session.open({ ...server.endpoint, password: 'wrong-Secret' }).catch((error) => error);
  expect([closed.code, isTransient(closed)]).toEqual(['unreachable', true]);
  expect([errno(denied), isTransient(denied)]).toEqual([1045, false]);
  expect(inspect([closed, denied], { depth: 9 })).not.toContain('Secret');
});

test("a server's unusual defaults do not reach a session, and its certificate is checked on request", async () => {
  const unusual = await startMysql({
    flags: [
      '--autocommit=0',
      '--completion-type=RELEASE',
      '--auto-increment-increment=7',
      '--max-join-size=1',
      '--sql-mode=ANSI,NO_BACKSLASH_ESCAPES',
      '--default-time-zone=+09:00',
      '--max-execution-time=1',
    ],
  });
  onTestFinished(() => unusual.stop());
  await unusual.sql('SET GLOBAL sql_safe_updates = 1, GLOBAL sql_select_limit = 1, GLOBAL sql_quote_show_create = 0');
  const session = await open(unusual.endpoint);
  await session.script([
    'CREATE DATABASE d',
    'CREATE TABLE d.t (id INT AUTO_INCREMENT PRIMARY KEY, n INT)',
    'INSERT INTO d.t (n) VALUES (0), (0)',
    'ROLLBACK',
    'UPDATE d.t SET n = HOUR(FROM_UNIXTIME(3600)) + LENGTH("\\\\")',
  ]);
  expect((await session.rows('SELECT id, n, SLEEP(0.01) FROM d.t')).map(String)).toEqual(['1,2,0', '2,2,0']);
  expect((await session.rows('SHOW CREATE TABLE d.t'))[0][1]).toContain('`n`');

  const verified = { ...unusual.endpoint, tls: 'verify' };
  await expect(Session.open(verified)).rejects.toThrow(/Give the CA/);
  const ca = readFileSync(await session.value("SELECT CONCAT(@@datadir, 'ca.pem')"), 'utf8');
  expect((await open({ ...verified, ca })).closed).toBe(false);
  await expect(Session.open({ ...verified, ca, host: 'localhost' })).rejects.toThrow(/host name/);
});

describe('against a stand-in server', () => {
  const packet = (sequence, text) =>
    Buffer.concat([Buffer.from([text.length, 0, 0, sequence]), Buffer.from(text, 'latin1')]);

  /** Signs anybody in, then answers every command with `reply`. */
  async function standIn(version, reply) {
    const heard = [];
    const listener = createServer((socket) => {
      const capabilities = '\xff\xf7\x2d\x02\x00\x0f\x00\x15';
      socket.write(
        packet(
          0,
          `\x0a${version}\0\x01\0\0\0saltsalt\0${capabilities}${'\0'.repeat(10)}saltsaltsalt\0mysql_native_password\0`,
        ),
      );
      const answer = (buffer, start, end) => {
        heard.push(buffer.subarray(start, end));
        socket.write(heard.length === 1 ? packet(2, '\0\0\0\x02\0\0\0') : packet(1, reply));
      };
      socket.on('data', packetReader(answer)).on('error', () => {});
    });
    await once(listener.listen(0, '127.0.0.1'), 'listening');
    onTestFinished(() => void listener.close());
    return { heard, endpoint: { ...server.endpoint, port: listener.address().port, tls: 'off' } };
  }

  test.each(['5.7.44-log', '5.5.5-10.11.6-MariaDB', '11.4.2-MariaDB'])('version %s is refused', async (version) => {
    const { endpoint } = await standIn(version, '\xff\x01\x01unexpected');
    await expect(Session.open(endpoint)).rejects.toMatchObject({
      code: 'preflight-failed',
      message: expect.stringContaining(version),
    });
  });

  test('a request for a local file ends the connection', async () => {
    const { endpoint, heard } = await standIn('8.4.2', '\xfbpackage.json');
    await expect(Session.open(endpoint)).rejects.toThrow(/local file/);
    expect(Buffer.concat(heard).includes('"name"')).toBe(false);
  });
});
