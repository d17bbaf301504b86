import { execFile, spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { ACCOUNTS, findMysql, findPrograms, numbers, sharedMysql } from '@railswitch/sandbox';
import { afterAll, expect, test } from 'vitest';
import { shard, startService } from '../support/service.ts';

const [a, b] = await Promise.all([sharedMysql('a'), sharedMysql('b')]);
const [shop, bank] = [await a.database(), await b.database()];
await a.sql(`USE ${shop}; CREATE TABLE orders (id INT AUTO_INCREMENT PRIMARY KEY, note VARCHAR(40), data BLOB); CREATE TABLE users LIKE orders;
  CREATE TRIGGER shout BEFORE INSERT ON orders FOR EACH ROW SET NEW.note = UPPER(NEW.note);
  INSERT INTO orders ${numbers(500)} SELECT n, CONCAT('é; ''', n), RANDOM_BYTES(50) FROM s; INSERT INTO users SELECT * FROM orders`);
const service = await startService({ servers: { a, b } });
afterAll(() => service.stop());
await service.keyspace('shop', [shard('a', shop)]);
await service.keyspace('bank', [shard('b', bank)]);
await service.call('POST', '/router/users', ACCOUNTS.root);
// A busy test machine may need longer than the default to switch.
const options = { cutOverThresholdMs: 20_000 };
await service.create({
  kind: 'move-tables',
  name: 'move',
  source: 'shop',
  target: 'bank',
  tables: ['orders'],
  options,
});
await service.reach('move', 'ready');
await service.act('move', 'switch');

const installation = await findMysql();
const folder = installation.type === 'local' ? installation.bin : '';
const program = (name) =>
  [join(folder, name), ...findPrograms(name)].find((path) => !spawnSync(path, ['--version']).error);

async function run(name, args, input = '') {
  const flags = [
    '--no-defaults',
    '-h127.0.0.1',
    `-P${service.routerPort}`,
    '-uroot',
    '--default-character-set=utf8mb4',
  ];
  const running = promisify(execFile)(program(name), [...flags, ...args], {
    env: { MYSQL_PWD: 'root' },
    encoding: 'buffer',
  });
  running.child.stdin.end(input);
  return (await running).stdout;
}

test('the mysql client works with and without TLS', async ({ skip }) => {
  skip(!program('mysql'), 'the mysql client is not installed');
  const script =
    'use shop@rdonly\nSELECT DATABASE(), COUNT(*) FROM orders;\nuse shop\nSHOW TABLES; SELECT @@port FROM orders LIMIT 1;\nstatus';
  for (const mode of ['DISABLED', 'REQUIRED']) {
    const output = String(await run('mysql', [`--ssl-mode=${mode}`, '-N'], script));
    expect(output).toContain(`${bank}\t500\norders\nusers\n${b.port}\n`);
    expect(/Cipher in use/.test(output)).toBe(mode === 'REQUIRED');
  }
  await expect(run('mysql', ['-pwrong'])).rejects.toThrow('ERROR 1045');
});

test('mysqldump takes a keyspace that lies on two servers, and its dump loads through the router', async ({ skip }) => {
  skip(!program('mysqldump'), 'mysqldump is not installed');
  const dump = await run('mysqldump', ['--single-transaction', '--set-gtid-purged=OFF', 'shop']);
  const copy = await a.database();
  await service.keyspace('copy', [shard('a', copy)]);
  await run('mysql', ['copy'], dump);
  expect(await a.dump(copy, 'orders')).toEqual(await b.dump(bank, 'orders'));
  expect(await a.dump(copy, 'users')).toEqual(await a.dump(shop, 'users'));
  expect((await a.sql(`SHOW TRIGGERS FROM ${copy}`)).map(({ Trigger }) => Trigger)).toEqual(['shout']);
  expect(String(await run('mysqldump', ['--set-gtid-purged=OFF', 'copy']))).toContain('INSERT INTO `users`');
});

test("Python's PyMySQL keeps its connection and its settings through a reverse", async ({ skip }) => {
  const python = ['/usr/bin/python3', ...findPrograms('python3')].find(
    (path) => spawnSync(path, ['-c', 'import pymysql']).status === 0,
  );
  skip(!python, 'no python3 with PyMySQL is installed');
  const script = `
import pymysql, urllib.request
db = pymysql.connect(host='127.0.0.1', port=${service.routerPort}, user='root', password='root', database='shop')
c = db.cursor()
def write(note):
    c.execute('INSERT INTO orders (note) VALUES (%s)', (note,))
    c.execute('SELECT @@port, note FROM orders WHERE id = LAST_INSERT_ID()')
    print(*c.fetchone())
write('before')
db.commit()
headers = {'authorization': 'Bearer ${service.token}', 'content-type': 'application/json'}
urllib.request.urlopen(urllib.request.Request('${service.origin}/api/v1/workflows/move/reverse', b'{}', headers))
write('undone')
db.rollback()
db.ping(reconnect=False)`;
  const { stdout } = await promisify(execFile)(python, ['-c', script], { env: { no_proxy: '*' } });
  expect(stdout).toBe(`${b.port} BEFORE\n${a.port} UNDONE\n`);
  expect(await a.sql(`SELECT note FROM ${shop}.orders WHERE id > 500`)).toEqual([{ note: 'BEFORE' }]);
});
