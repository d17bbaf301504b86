import { Keyspace } from '@railswitch/contract';
import { numbers, sharedMysql, uniqueName } from '@railswitch/sandbox';
import { expect, onTestFinished, test } from 'vitest';
import { storePlace, testStore } from '../store/test-stores.ts';
import { browseTable, browseTables, previewSpread, Registry } from './index.ts';

const mysql = await sharedMysql('a');
const shard = (range, database, more = {}) => ({ range, database, primary: 'a', replica: [], rdonly: [], ...more });
const keyspace = (shards, more = {}) => Keyspace.parse({ name: 'shop', shards, ...more });

async function registryOn(place = 'sqlite', usedBy = async () => []) {
  const registry = new Registry(await testStore(place), () => {}, { usedBy, routedBy: async () => undefined });
  if ((await registry.servers()).length === 0) await registry.addServer({ name: 'a', url: mysql.url });
  return registry;
}

test('credentials are tried before they are stored, and a probe says what the account lacks', async () => {
  const registry = await registryOn();
  const user = uniqueName('dba').slice(0, 32);
  await mysql.sql(`CREATE USER ${user} IDENTIFIED BY 'p@ss/w:rd#'`);
  onTestFinished(() => mysql.sql(`DROP USER ${user}`));

  await expect(registry.editServer('a', { password: 'mistyped' })).rejects.toMatchObject({ code: 'preflight-failed' });
  const healthy = await registry.probeServer('a');
  expect(healthy.checks.filter(({ result }) => result === 'fail')).toEqual([]);
  expect(healthy.databases.map(({ name }) => name)).not.toContain('mysql');

  await registry.editServer('a', { url: `${user}:p@ss/w:rd#@127.0.0.1:${mysql.port}` });
  await registry.addServer({ name: 'b', url: `127.0.0.1:${mysql.port}`, credentialsFrom: 'a' });
  expect(await registry.endpoint('b')).toMatchObject({ user, password: 'p@ss/w:rd#', tls: 'required' });
  const lacking = await registry.probeServer('b');
  expect(lacking.checks).toContainEqual(
    expect.objectContaining({ result: 'fail', remedy: expect.stringContaining('GRANT') }),
  );
  expect(lacking.grants.join()).toContain(user);
  expect(await registry.probeUrl({ url: mysql.url, password: 'mistyped' })).toMatchObject({
    reachable: false,
    checks: [{ result: 'fail', detail: expect.stringContaining('Access denied') }],
  });
});

test("a probe counts a user's tables, whatever their names, and none of Railswitch's", async () => {
  const registry = await registryOn();
  const [full, empty] = [await mysql.database(), await mysql.database()];
  for (const table of ['t', '_rs_notes', '_rs_0123abcd_new0_t'])
    await mysql.sql(`CREATE TABLE ${full}.${table} (id INT PRIMARY KEY)`);
  const { databases } = await registry.probeUrl({ url: mysql.url });
  expect(databases).toContainEqual({ name: full, tables: 2, bytes: 2 * 16_384 });
  expect(databases).toContainEqual({ name: empty, tables: 0, bytes: 0 });
});

test('a keyspace must cover the key range with databases of its own on known servers', async () => {
  const registry = await registryOn();
  const refuses = (cause, ...definition) =>
    expect(registry.addKeyspace(keyspace(...definition))).rejects.toThrow(cause);
  await refuses(/No shard covers 40-80/, [shard('-40', 'x'), shard('80-', 'y')]);
  await refuses(/overlap/, [shard('-80', 'x'), shard('40-', 'y')]);
  await refuses(/Two shards use/, [shard('-80', 'x'), shard('80-', 'x')]);
  await refuses(/MySQL's or Railswitch's own/, [shard('-', 'MySQL')]);
  await refuses(/no server named A/, [shard('-', 'x', { replica: ['A'] })]);
  await refuses(/one or the other/, [shard('-', 'x')], {
    shardKeys: { t: { column: 'id', function: 'hash' } },
    referenceTables: ['t'],
  });
  expect(await registry.keyspaces()).toEqual([]);
});

test('what a workflow uses keeps its place, but may gain replicas', async () => {
  const registry = await registryOn('sqlite', async (kind) => (kind === 'keyspace' ? ['split'] : []));
  await registry.addKeyspace(keyspace([shard('-', 'x')]));
  await expect(registry.removeKeyspace('shop')).rejects.toThrow(/needed by the workflow split/);
  await expect(registry.removeServer('a')).rejects.toThrow(/serves the keyspace shop/);
  await expect(registry.editKeyspace('shop', { shards: [shard('-', 'y')] })).rejects.toMatchObject({ code: 'in-use' });
  expect(
    (await registry.editKeyspace('shop', { shards: [shard('-', 'x', { replica: ['a'] })] })).shards[0].replica,
  ).toEqual(['a']);
});

test("nodes that share a store lose none of each other's changes", async () => {
  const place = await storePlace('mysql');
  const [one, two] = [await registryOn(place), await registryOn(place)];
  await one.addKeyspace(keyspace([shard('80-', 'y'), shard('-80', 'x')]));
  await Promise.all([
    one.replaceShards('shop', [shard('-40', 'x1'), shard('40-80', 'x2')]),
    two.replaceShards('shop', [shard('80-c0', 'y1'), shard('c0-', 'y2')]),
  ]);
  expect((await two.keyspace('shop')).shards.map(({ database }) => database)).toEqual(['x1', 'x2', 'y1', 'y2']);

  await one.addServer({ name: 'b', url: mysql.url });
  const race = await Promise.allSettled([
    one.removeServer('b'),
    two.addKeyspace(keyspace([shard('-', 'z', { primary: 'b' })], { name: 'other' })),
  ]);
  expect(race.map(({ status }) => status).sort()).toEqual(['fulfilled', 'rejected']);
});

test('the browser and the preview take any table name, over all shards', async () => {
  const registry = await registryOn();
  const [table, quoted] = ['it\'s `<b>"odd"</b>\\ %', '`it\'s ``<b>"odd"</b>\\ %`'];
  const databases = [await mysql.database(), await mysql.database()];
  for (const [at, database] of databases.entries()) {
    await mysql.sql(`CREATE TABLE ${database}.${quoted} (\`i'd\` INT PRIMARY KEY, note TEXT);
      INSERT INTO ${database}.${quoted} ${numbers(at ? 100 : 300)} SELECT n + ${at * 300}, NULL FROM s;
      CREATE TABLE ${database}._rs_0123abcd_new0_t (id INT PRIMARY KEY); ANALYZE TABLE ${database}.${quoted}`);
    onTestFinished(() => mysql.sql(`DROP DATABASE ${database}`));
  }
  await registry.addKeyspace(keyspace([shard('-80', databases[0]), shard('80-', databases[1])]));

  const columns = [
    { name: "i'd", type: 'int', nullable: false, primary: true },
    { name: 'note', type: 'text', nullable: true, primary: false },
  ];
  expect(await browseTables(registry, 'shop')).toEqual([
    { name: table, rowsEstimated: 400, bytes: expect.any(Number), columns },
  ]);
  expect((await browseTable(registry, 'shop', table)).create).toContain(`CREATE TABLE ${quoted}`);
  await expect(browseTable(registry, 'shop', "x' OR ''='")).rejects.toMatchObject({ code: 'not-found' });

  const preview = (ranges, column, fn) =>
    previewSpread(registry, 'shop', { ranges, table, shardKey: { column, function: fn } });
  expect(await preview(['-0000000000000065', '0000000000000065-000000000000012d'], "I'D", 'numeric')).toMatchObject({
    sampled: 400,
    outside: 100,
    ranges: [
      { sampled: 100, rowsEstimated: 100 },
      { sampled: 200, rowsEstimated: 200 },
    ],
  });
  await expect(preview(['-'], 'note', 'xxhash')).rejects.toThrow(/cannot be a sharding key/);
  await expect(preview(['-80', '40-'], "i'd", 'hash')).rejects.toThrow(/overlap/);
});

test('a large table is sampled along its whole key', async () => {
  const registry = await registryOn();
  const databases = await Promise.all(Array.from({ length: 16 }, () => mysql.database()));
  onTestFinished(() => mysql.sql(databases.map((database) => `DROP DATABASE ${database}`).join(';')));
  await mysql.sql(databases.map((database) => `CREATE TABLE ${database}.t (id BIGINT PRIMARY KEY)`).join(';'));
  await mysql.sql(`INSERT INTO ${databases[0]}.t ${numbers(65_536)} SELECT n FROM s; ANALYZE TABLE ${databases[0]}.t`);
  const bound = (at) => (at % 16 ? `${at.toString(16)}0` : '');
  await registry.addKeyspace(
    keyspace(
      databases.map((database, at) => shard(`${bound(at)}-${bound(at + 1)}`, database)),
      { shardKeys: { t: { column: 'id', function: 'numeric' } } },
    ),
  );

  const { sampled, ranges } = await previewSpread(registry, 'shop', {
    table: 't',
    ranges: ['-000000000000c0', '000000000000c0-'],
  });
  expect(sampled).toBeLessThan(1000);
  expect(ranges[0].share).toBeCloseTo(0.75, 1);
});
