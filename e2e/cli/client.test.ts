import { stripVTControlCharacters } from 'node:util';
import { createLedger, freePort, sharedMysql, startChild, uniqueName, until } from '@railswitch/sandbox';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { calm } from '../support/calm.ts';
import { builtCommand } from '../support/command.ts';
import { shard, startService } from '../support/service.ts';
import { runCli } from './run-cli.ts';

let a, b, service, env;

beforeAll(async () => {
  [a, b] = await Promise.all([sharedMysql('a'), sharedMysql('b')]);
  service = await startService({ servers: { a } });
  env = { RAILSWITCH_URL: service.origin, RAILSWITCH_TOKEN: service.token };
});
afterAll(() => service?.stop());

const cli = (line, options = {}) => runCli(line.split(' '), { ...options, env: { ...env, ...options.env } });

async function succeeds(line, options = {}) {
  const result = await cli(line, options);
  expect(result.code, result.stderr).toBe(0);
  return result.stdout;
}

async function newKeyspace() {
  const database = await a.database();
  const ledger = await createLedger(a, database, 500);
  await service.keyspace(database, [shard('a', database)]);
  return { database, ledger };
}

test('a migration file on standard input is planned, run and logged', async () => {
  const { database } = await newKeyspace();
  const input = '\uFEFF-- wider\r\nalter table accounts\r\n  modify balance bigint not null;\r\n';
  const request = `schema-change widen --keyspace ${database}`;
  expect(await succeeds(`workflow plan ${request}`, { input })).toMatch(/- `balance` int.*\n.*\+ `balance` bigint/);

  const created = JSON.parse(await succeeds(`workflow create ${request} --threads 2 --wait --json`, { input }));
  expect(created).toMatchObject({ state: 'completed', options: { threads: 2 } });
  expect((await a.sql('SHOW COLUMNS FROM ??.accounts', [database]))[2].Type).toBe('bigint');
  expect(await succeeds('workflow list --state completed')).toMatch(/^widen +schema-change +completed +100%/m);
  expect(await succeeds('workflow tail widen')).toMatch(/^\d{4}-.* info /m);
});

test('a move goes from an unknown server to its end, and drift has an exit code', async () => {
  const { database, ledger } = await newKeyspace();
  const target = uniqueName('db');
  const url = `mysql://${b.endpoint.user}@127.0.0.1:${b.port}`;
  await succeeds(`server add b ${url} --password-file -`, { input: `${b.endpoint.password}\r\n` });
  await succeeds(`keyspace add bank --shards b/${target}`);
  expect(
    await succeeds(`workflow create move-tables m --source ${database} --target bank --tables ALL --wait`),
  ).toMatch(/^state +ready$/m);

  await calm(service, { name: 'm', source: a });
  await a.sql('SET sql_log_bin = 0; UPDATE ??.accounts SET owner = ? WHERE id = 1; SET sql_log_bin = 1', [
    database,
    'x',
  ]);
  expect(await cli('workflow verify m --wait')).toMatchObject({
    code: 8,
    stdout: expect.stringContaining('1 changed'),
  });
  expect((await cli('workflow switch m')).code).toBe(5);
  await succeeds('workflow repair m --wait');

  expect(await succeeds('workflow switch m --roles Primary --dry-run')).toContain('nothing was changed');
  expect(await succeeds('workflow switch m')).toContain('primary on the target');
  expect(await succeeds('routing show')).toMatch(/accounts +primary +bank/);
  await succeeds('workflow complete m');
  await ledger.assertIn([b, target]);
});

test('a wait that times out or meets an abort says so by its exit code', async () => {
  const { database } = await newKeyspace();
  const input = 'ALTER TABLE accounts ADD n INT';
  expect(
    (
      await cli(
        `workflow create schema-change held --keyspace ${database} --postpone-launch --until completed --timeout 1`,
        { input },
      )
    ).code,
  ).toBe(9);
  await succeeds('workflow abort held');
  expect((await cli('workflow show held --wait')).code).toBe(7);
});

test('on a terminal, a wait redraws its bars in place and clears them before the result', async () => {
  const { database } = await newKeyspace();
  const slowly = '--method copy --max-rows-per-second 10 --chunk-rows 5 --postpone-cut-over';
  await succeeds(`workflow create schema-change bars --keyspace ${database} ${slowly}`, {
    input: 'ALTER TABLE accounts ADD n INT',
  });
  const asTerminal = ['--import', 'data:text/javascript,process.stderr.isTTY = true'];
  const wait = startChild(
    process.execPath,
    [...asTerminal, await builtCommand(), 'workflow', 'show', 'bars', '--wait'],
    {
      env: { ...process.env, ...env },
    },
  );
  onTestFinished(() => wait.end('SIGKILL'));
  let [drawn, printed] = ['', ''];
  wait.process.stderr.on('data', (text) => (drawn += text));
  wait.process.stdout.on('data', (text) => (printed += text));
  await expect.poll(() => drawn).toMatch(/copy +█+░+ +\d+% {2}\d+ of about \d+ rows/);
  await expect.poll(() => drawn).toMatch(/speed +\d+ rows\/s, .* left/);
  await service.setOptions('bars', { maxRowsPerSecond: null, chunkRows: null });
  expect(await wait.ended).toBe(0);

  const eraseLine = '\u001B[2K';
  expect(drawn).toContain(eraseLine);
  expect(stripVTControlCharacters(drawn.slice(drawn.lastIndexOf(eraseLine)))).toBe('');
  expect(printed).toMatch(/^copy +█{24} 100% {2}500 rows$/m);
  await succeeds('workflow abort bars');
});

test('on a terminal of no size, a wait prints lines', async () => {
  const { database } = await newKeyspace();
  const NODE_OPTIONS = '--import=data:text/javascript,Object.assign(process.stderr,{isTTY:true,rows:0,columns:0})';
  const { stderr } = await cli(
    `workflow create schema-change lines --keyspace ${database} --postpone-launch --until completed --timeout 1`,
    { input: 'ALTER TABLE accounts ADD n INT', env: { NODE_OPTIONS } },
  );
  expect(stderr).toMatch(/^queued, 0% copied/);
  await succeeds('workflow abort lines');
});

test('each kind of refusal has its exit code', async () => {
  const nowhere = { RAILSWITCH_URL: `http://127.0.0.1:${await freePort()}` };
  expect(await cli('workflow list --limit many')).toMatchObject({ code: 2, stderr: expect.stringContaining('limit') });
  expect(await cli('workflow plan schema-change w --keyspace k')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('sql: it is empty'),
  });
  expect((await cli('workflow fly')).code).toBe(2);
  expect((await cli('workflow list --token wrong')).code).toBe(3);
  expect(await cli('workflow list', { env: nowhere })).toMatchObject({
    code: 6,
    stderr: expect.stringContaining('does not answer'),
  });
  const missing = await cli('workflow show nothing --json');
  expect([missing.code, JSON.parse(missing.stdout).code]).toEqual([4, 'not-found']);
});

test('events prints changes as lines of JSON', async () => {
  const events = startChild(process.execPath, [await builtCommand(), 'events'], { env: { ...process.env, ...env } });
  onTestFinished(() => events.end('SIGKILL'));
  await until('an event', async () => {
    await service.keyspace(uniqueName('k'), [shard('a', uniqueName('db'))]);
    return events.output().includes('"collection":"keyspaces"');
  });
  expect(JSON.parse(events.output().split('\n')[0])).toHaveProperty('type');
});
