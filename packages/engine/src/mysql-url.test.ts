import { Problem } from '@railswitch/contract';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseMysqlUrl } from './mysql-url.ts';

const seeded = { seed: 1, numRuns: 1000 };
const clean = { host: 'db.example', port: 3306, user: 'dba', password: 'secret' };

test.each([
  ['mysql://dba:secret@db.example:3306', {}],
  ['  MySQL://dba:secret@DB.example/\r\n', {}],
  ['\uFEFF"mysql://dba:secret@db.example"', {}],
  ['dba:secret@db.example', {}],
  ['jdbc:mysql://dba:secret@db.example/shop?useUnicode=true', { database: 'shop' }],
  ['mysql+pymysql://dba:secret@db.example:3307', { port: 3307 }],
  ['mysql://dba:p@ss:/w?rd#@db.example', { password: 'p@ss:/w?rd#' }],
  ['mysql://dba:p%40ss@db.example', { password: 'p@ss' }],
  ['mysql://dba:100%@db.example', { password: '100%' }],
  ['mysql://dba@tenant:secret@db.example', { user: 'dba@tenant' }],
  ['mysql://dba@db.example', { password: undefined }],
  ['mysql://dba:@db.example', { password: '' }],
  ['mysql://dba:secret@[::1]:33060', { host: '::1', port: 33_060 }],
  ['mysql://dba:secret@db.example?ssl-mode=VERIFY_IDENTITY', { tls: 'verify' }],
  ['mysql://dba:secret@db.example?sslMode=disabled', { tls: 'off' }],
])('reads %j', (url, differences) => {
  expect(parseMysqlUrl(url)).toMatchObject({ ...clean, ...differences });
});

test.each([
  ['postgres://dba:secret@db', /does not start with mysql/],
  ['mysql://db.example:3306', /names no user/],
  ['mysql://dba:secret', /names no user/],
  ['mysql://dba:my@secret:word', /no valid host/],
  ['mysql://dba:secret@db:70000', /port outside/],
  ['mysql://dba:secret@db?ssl-mode=secret', /ssl-mode/],
])('refuses %j without repeating it', (url, cause) => {
  expect(() => parseMysqlUrl(url)).toThrow(cause);
  expect(() => parseMysqlUrl(url)).not.toThrow(/secret/);
});

test('any account comes back from its percent-encoded URL', () => {
  const text = fc.string({ unit: 'grapheme', minLength: 1, maxLength: 4 });
  const roundTrip = fc.property(text, text, (user, password) => {
    const url = `mysql://${encodeURIComponent(user)}:${encodeURIComponent(password)}@db:1`;
    expect(parseMysqlUrl(url)).toMatchObject({ user, password, host: 'db', port: 1 });
  });
  fc.assert(roundTrip, seeded);
});

test('any text gives a usable address or a problem', () => {
  const piece = fc.constantFrom('mysql://', '@', ':', '/', '?', '[', ']', '%', '"', ' ', 'a', '7', 'tls=', '\n');
  const outcome = fc.property(fc.string({ unit: piece, maxLength: 12 }), (text) => {
    try {
      const { host, port, user } = parseMysqlUrl(text);
      return host !== '' && user !== '' && port > 0 && port < 65_536;
    } catch (error) {
      return error instanceof Problem;
    }
  });
  fc.assert(outcome, seeded);
});
