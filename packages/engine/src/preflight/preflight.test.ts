import { errno, readTables, Session } from '@railswitch/mysql';
import { numbers, sharedMysql, startMysql, uniqueName } from '@railswitch/sandbox';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { checkServer, checkTable, grantStatements } from './index.ts';

const sound = await sharedMysql('a');
const unsound = await startMysql({
  flags: [
    '--gtid-mode=OFF',
    '--enforce-gtid-consistency=OFF',
    '--binlog-format=MIXED',
    '--binlog-ignore-db=quiet',
    '--log-replica-updates=OFF',
    '--log-bin-trust-function-creators=OFF',
    '--max-connections=20',
    '--performance-schema=OFF',
  ],
});
afterAll(() => unsound.stop());

async function open(endpoint) {
  const session = await Session.open(endpoint);
  onTestFinished(() => session.destroy());
  return session;
}

/** The checks that do not pass. */
async function faults(endpoint, needs = {}, result = 'fail') {
  const all = { server: 's', databases: ['shop'], use: 'source', connections: 4, ...needs };
  return (await checkServer(await open(endpoint), all)).filter((check) => check.result === result);
}
const names = (checks) => checks.map(({ name }) => name);

async function account(server, grants = '') {
  const user = uniqueName('u');
  await server.sql(`CREATE USER ${user} IDENTIFIED BY 'p'; ${grants.replaceAll('$user', user)}`);
  return { ...server.endpoint, user, password: 'p' };
}
const following = 'GRANT PROCESS, REPLICATION SLAVE, REPLICATION CLIENT, XA_RECOVER_ADMIN ON *.* TO $user;';

test.each(['schema-change', 'source', 'target', 'replica', 'any'])('a sound server passes as %s', async (use) => {
  const needs = { use, definers: ['other@%'] };
  expect([await faults(sound.endpoint, needs), await faults(sound.endpoint, needs, 'warn')]).toEqual([[], []]);
});

test("the documented grants are those of the sandbox's account", async () => {
  const { version } = await open(sound.endpoint);
  const { user } = await account(sound, grantStatements('$user', version).join(''));
  const grantsOf = async (name) =>
    JSON.stringify((await sound.sql(`SHOW GRANTS FOR ${name}`)).map(Object.values)).replaceAll(name, '');
  expect(await grantsOf(user)).toBe(await grantsOf(sound.endpoint.user));
});

test('the remedies for missing privileges mend them', async () => {
  const endpoint = await account(sound);
  const needs = { databases: ['shop', 'we`ird'], definers: ['other@%'] };
  const found = await faults(endpoint, needs);
  expect(names(found)).toEqual(['privileges', 'privileges', 'privileges', 'privileges', 'definers']);
  for (const { remedy } of [...found, ...(await faults(endpoint, needs, 'warn'))]) await sound.sql(remedy);
  expect([await faults(endpoint, needs), await faults(endpoint, needs, 'warn')]).toEqual([[], []]);
});

test('privileges count through active roles and wildcards, and only for the databases that match', async () => {
  const endpoint = await account(
    sound,
    `${following} CREATE ROLE r$user; GRANT ALL ON \`shop\\_%\`.* TO r$user; GRANT r$user TO $user;
      GRANT ALL ON \`\\_rs\\_%\`.* TO $user`,
  );
  const refused = async (database) =>
    (await faults(endpoint, { use: 'schema-change', databases: [database] })).length > 0;
  expect(await refused('shop_1')).toBe(true);
  await sound.sql(`SET DEFAULT ROLE ALL TO ${endpoint.user}`);
  expect(await Promise.all(['shop_1', 'shop_', 'shopx1', 'SHOP_1'].map(refused))).toEqual([false, false, true, true]);
});

test("an account's own limit on connections counts", async () => {
  const endpoint = await account(sound, 'GRANT SELECT ON *.* TO $user; ALTER USER $user WITH MAX_USER_CONNECTIONS 3');
  expect((await faults(endpoint)).at(-1).detail).toContain('1 of the 3 that max_user_connections allows');
});

test('each bad setting is named, and its SQL mends it', async () => {
  await unsound.sql(
    "SET GLOBAL read_only = ON; CHANGE REPLICATION SOURCE TO SOURCE_HOST = '127.0.0.1', SOURCE_PORT = ?",
    [sound.port],
  );
  const needs = { databases: ['quiet'], connections: 30, use: 'schema-change' };
  const found = await faults(unsound.endpoint, needs);
  expect(names(found)).toEqual(['binlog', 'gtids', 'binlog-filters', 'log-replica-updates', 'writable', 'connections']);
  expect(names(await faults(unsound.endpoint, needs, 'warn'))).toEqual(['performance-schema']);
  expect(names(await faults(unsound.endpoint, { use: 'replica' }))).not.toContain('writable');

  for (const sql of found.flatMap(({ remedy }) => remedy.match(/SET (PERSIST|GLOBAL)[^;]*;/g) ?? []))
    await unsound.sql(sql);
  expect(names(await faults(unsound.endpoint, needs))).toEqual(['binlog-filters', 'log-replica-updates']);
});

test('the check of triggers agrees with what MySQL allows', async () => {
  const database = await unsound.database();
  await unsound.sql(`SET GLOBAL read_only = OFF; CREATE TABLE ${database}.t (id INT PRIMARY KEY)`);
  const limited = await account(unsound, `GRANT TRIGGER ON *.* TO $user`);
  const trigger = (name) => `CREATE TRIGGER ${database}.${name} BEFORE INSERT ON ${database}.t FOR EACH ROW SET @a = 1`;
  for (const endpoint of [limited, unsound.endpoint]) {
    const allowed = await (
      await open(endpoint)
    )
      .run(trigger(endpoint.user))
      .then(Boolean, (error) => errno(error) !== 1419);
    expect(names(await faults(endpoint)).includes('triggers')).toBe(!allowed);
  }
  expect(names(await faults(limited))).toContain('triggers');
  expect(names(await faults(limited, { use: 'schema-change' }))).not.toContain('triggers');
});

test('a partial revoke takes a global privilege away', async () => {
  const endpoint = await account(
    unsound,
    `SET GLOBAL partial_revokes = ON; GRANT SELECT, DROP ON *.* TO $user; REVOKE DROP ON shop.* FROM $user`,
  );
  const lacking = async (database) =>
    (await faults(endpoint, { use: 'schema-change', databases: [database] })).find(({ detail }) =>
      detail.includes(database),
    ).detail;
  expect(await lacking('shop')).toContain('DROP');
  expect(await lacking('bank')).not.toContain('DROP');
});

test('tables are refused for their engine, their types or their size without a key', async () => {
  const database = await sound.database();
  await sound.sql(`CREATE TABLE ${database}.keyed (u INT NOT NULL UNIQUE, p POINT, j JSON);
    CREATE TABLE ${database}.legacy (id INT PRIMARY KEY) ENGINE = MyISAM; CREATE TABLE ${database}.small (u INT UNIQUE);
    CREATE TABLE ${database}.large (n INT);
    INSERT INTO ${database}.large ${numbers(70_000)} SELECT n FROM s; ANALYZE TABLE ${database}.large`);
  const session = await open(sound.endpoint);
  const verdicts = async () =>
    Object.fromEntries(
      (await readTables(session, database)).map((table) => [
        table.table,
        checkTable(table)
          .map(({ name, result }) => `${name} ${result}`)
          .join(),
      ]),
    );
  expect(await verdicts()).toEqual({
    keyed: '',
    legacy: 'engine fail',
    small: 'row-key warn',
    large: 'row-key fail',
  });

  const tables = await readTables(session, database, ['large', 'legacy', 'small']);
  for (const { remedy } of tables.flatMap(checkTable)) await sound.sql(remedy);
  expect(await verdicts()).toMatchObject({ legacy: '', small: '', large: '' });
  const [future] = await readTables(session, database, ['keyed']);
  future.columns[1].dataType = 'hologram';
  expect(checkTable(future)).toMatchObject([{ result: 'fail', detail: expect.stringContaining('hologram') }]);
});
