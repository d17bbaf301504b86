import { readFile } from 'node:fs/promises';
import {
  ACCOUNTS,
  connect,
  createLedger,
  findPrograms,
  freePort,
  runProgram,
  sharedMysql,
  startChild,
  startProxy,
  until,
} from '@railswitch/sandbox';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { builtCommand } from '../support/command.ts';
import { shard, startService } from '../support/service.ts';

const [a, b] = await Promise.all([sharedMysql('a'), sharedMysql('b')]);
const service = await startService({ servers: { a, b } });
afterAll(() => service.stop());
await service.call('POST', '/router/users', ACCOUNTS.app);

/** A busy test machine may need longer than the default to drain. */
const options = { cutOverThresholdMs: 20_000 };

async function keyspaceWithLedger(shardKeys?: object) {
  const name = await a.database();
  await service.keyspace(name, [shard('a', name)], shardKeys);
  return { name, ledger: await createLedger(a, name, 2000) };
}

async function startMove(name, tables: unknown = 'all') {
  await service.keyspace(`${name}-new`, [shard('b', name)]);
  await service.create({ kind: 'move-tables', name, source: name, target: `${name}-new`, tables, options });
  await service.reach(name, 'ready');
}

async function standaloneRouter(api, token = service.token) {
  const port = await freePort();
  const env = { ...process.env, RAILSWITCH_URL: api, RAILSWITCH_TOKEN: token };
  const child = startChild(process.execPath, [await builtCommand(), 'router', '--port', `${port}`], { env });
  onTestFinished(() => child.end('SIGKILL'));
  await until('the router', () => child.output().includes('takes MySQL clients') || !child.running());
  return { port, child };
}

test('sysbench and a ledger see no error through switches, on an embedded and a standalone router', async ({
  annotate,
}) => {
  const { name, ledger } = await keyspaceWithLedger();
  const [sysbench] = findPrograms('sysbench');
  const flags = ({ user, password }, port) => [
    'oltp_read_write',
    '--mysql-host=127.0.0.1',
    `--mysql-port=${port}`,
    `--mysql-user=${user}`,
    `--mysql-password=${password}`,
    `--mysql-db=${name}`,
    '--table-size=2000',
    '--mysql-ignore-errors=none',
  ];
  if (sysbench) await runProgram(sysbench, [...flags(ACCOUNTS.root, a.port), 'prepare']);
  else await annotate('sysbench is not installed, so only the ledger writes');
  await startMove(name);
  const standalone = await standaloneRouter(service.origin);
  const load = await ledger.run([service.routerPort, name]);
  // One thread, as two would deadlock each other now and then.
  const bench = sysbench && startChild(sysbench, [...flags(ACCOUNTS.app, standalone.port), '--time=0', 'run']);
  onTestFinished(() => bench?.end('SIGKILL'));

  const served = async () =>
    (await service.call('GET', '/routers')).flatMap(({ queries }) => queries.map(({ keyspace }) => keyspace));
  await expect.poll(served).toEqual(bench ? [name, name] : [name]);
  for (const action of ['switch', 'reverse', 'switch', 'reverse', 'switch']) {
    await service.act(name, action);
    await load.more();
  }
  await service.act(name, 'complete');
  await expect.poll(served).toEqual(bench ? [`${name}-new`, `${name}-new`] : [`${name}-new`]);
  const { version } = await service.call('GET', '/routing');
  await expect.poll(() => service.call('GET', '/routers')).toMatchObject([{ version }, { version }]);
  expect(bench?.running() ?? true, bench?.output()).toBe(true);
  await load();
  await ledger.assertIn([b, name]);
});

test('a split and its reverse lose no write, and generated ids stay unique', async () => {
  const hash = (column) => ({ column, function: 'hash' });
  const { name, ledger } = await keyspaceWithLedger({ accounts: hash('id'), events: hash('owner') });
  await a.sql(
    `CREATE TABLE ${name}.events (id INT AUTO_INCREMENT PRIMARY KEY, owner INT NOT NULL) AUTO_INCREMENT = 900`,
  );
  const targetShards = [shard('a', `${name}_0`, '-80'), shard('b', `${name}_1`, '80-')];
  const [load, client] = [
    await ledger.run([service.routerPort, name]),
    await connect(service.routerPort, { as: 'app', database: name }),
  ];
  await service.create({ kind: 'reshard', name, keyspace: name, sourceShards: ['-'], targetShards, options });
  await service.reach(name, 'ready');
  const ids = [];
  for (const action of ['switch', 'reverse', 'switch', 'complete']) {
    await service.act(name, action);
    for (let owner = 1; owner <= 6; owner++)
      ids.push((await client.execute('INSERT INTO events (owner) VALUES (?)', [owner]))[0].insertId);
    await load.more();
  }
  await load();
  await ledger.assertIn([a, `${name}_0`], [b, `${name}_1`]);
  expect((await client.query('SELECT id FROM events GROUP BY id ORDER BY id'))[0]).toEqual(
    ids.sort((x, y) => x - y).map((id) => ({ id })),
  );
  expect(ids[0]).toBeGreaterThanOrEqual(900);
  client.destroy();
});

test('a router cut off from the API keeps serving, meets the fence, and catches up', async () => {
  const { name } = await keyspaceWithLedger();
  await a.sql(`CREATE TABLE ${name}.staying (id INT PRIMARY KEY)`);
  const proxy = await startProxy(service.port);
  onTestFinished(() => proxy.stop());
  const { port, child } = await standaloneRouter(`http://127.0.0.1:${proxy.port}`);
  const client = await connect(port, { as: 'app', database: name });
  await client.query('SELECT 1 FROM accounts JOIN staying USING (id)');
  await startMove(name, ['accounts']);
  await expect
    .poll(async () => JSON.stringify(await service.act(name, 'switch', { dryRun: true })))
    .toContain('accounts JOIN staying');

  proxy.refuse();
  await expect.poll(() => service.call('GET', '/routers')).toHaveLength(1);
  await client.query('UPDATE accounts SET balance = 1 WHERE id = 1');
  await service.act(name, 'switch');
  const write = client.query('UPDATE accounts SET balance = balance + 1 WHERE id = 1');
  await (await connect(port, { as: 'app', database: name })).query('SELECT * FROM staying');
  proxy.restore();
  await write;
  expect(await b.value(`SELECT balance FROM ${name}.accounts WHERE id = 1`)).toBe(2);
  expect(await child.end('SIGTERM')).toBe(0);
});

test('a router with a wrong token says so and ends', async () => {
  const { child } = await standaloneRouter(service.origin, 'wrong');
  expect(await child.ended).not.toBe(0);
  expect(child.output()).toContain("Give it an admin's token");
});

test("the manual's example follows the rules feed", async () => {
  const { name } = await keyspaceWithLedger();
  await startMove(name);
  const [, example] = /```js\n([^]*?)```/.exec(
    await readFile(new URL('../../docs/router.md', import.meta.url), 'utf8'),
  );
  const env = { RAILSWITCH_URL: service.origin, RAILSWITCH_TOKEN: service.token };
  const child = startChild(process.execPath, ['--input-type=module', '-e', example], { env, cwd: import.meta.dirname });
  onTestFinished(() => child.end('SIGKILL'));
  await expect.poll(() => child.output()).toContain(`${name}.accounts 127.0.0.1:${a.port}/${name}`);
  await service.act(name, 'switch');
  await expect.poll(() => child.output()).toContain(`${name}.accounts 127.0.0.1:${b.port}/${name}`);
});
