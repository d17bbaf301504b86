import { readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { startChild, until } from '@railswitch/sandbox';
import fc from 'fast-check';
import { sql } from 'kysely';
import { afterEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { copyStore } from './copy-store.ts';
import { secretsFrom } from './secrets.ts';
import { insertNew, openStore } from './store.ts';
import { storeKinds, storePlace, testStore } from './test-stores.ts';

afterEach(() => vi.unstubAllEnvs());

const document = (name, body = '') => ({ name, version: 1, body });
const documents = (store) => store.db.selectFrom('documents').selectAll().orderBy('name').execute();

describe.each(storeKinds)('on %s', (kind) => {
  test('names, text and numbers behave alike', async () => {
    const store = await testStore(kind);
    const rows = [
      document('Shop', `'"\\?${'😀'.repeat(100_000)}`),
      document('shop', '007'),
      { ...document('shop '), version: 2 ** 53 - 1 },
    ];
    for (const row of rows) expect(await insertNew(store.db.insertInto('documents').values(row))).toBe(true);
    expect(await insertNew(store.db.insertInto('documents').values(document('shop')))).toBe(false);
    expect(await documents(store)).toEqual(rows);

    const unchanged = store.db.updateTable('documents').set({ version: 1 }).where('name', '=', 'shop');
    expect((await unchanged.executeTakeFirst()).numUpdatedRows).toBe(1n);
  });

  test('exclusive transactions take turns, and a failed one leaves nothing', async () => {
    const store = await testStore(kind);
    const addNext = () =>
      store.exclusive(async (db) =>
        db
          .insertInto('documents')
          .values(document(`${(await documents({ db })).length}`))
          .execute(),
      );
    await Promise.all(Array.from({ length: 12 }, addNext));
    const failing = store.exclusive(async (db) => {
      await db.deleteFrom('documents').execute();
      throw new Error('midway');
    });
    await expect(failing).rejects.toThrow('midway');
    expect(await documents(store)).toHaveLength(12);
  });

  test('only its own key opens it, from the file or the environment', async () => {
    const place = await storePlace(kind);
    const first = await openStore(place);
    const sealed = first.seal('hunter2');
    await first.close();
    const file = join(place.dataDir, 'secret.key');
    const key = readFileSync(file, 'utf8');
    rmSync(file);

    await expect(openStore(place)).rejects.toThrow(/has no key.*RAILSWITCH_SECRET_KEY/);
    vi.stubEnv('RAILSWITCH_SECRET_KEY', 'another key, and long enough');
    await expect(openStore(place)).rejects.toThrow(/another key/);
    vi.stubEnv('RAILSWITCH_SECRET_KEY', `\uFEFF${key}\r\n`);
    expect((await testStore(place)).unseal(sealed)).toBe('hunter2');
  });

  test('a half-run migration is finished, and a newer format is refused', async () => {
    const place = await storePlace(kind);
    const edit = async (...statements) => {
      const store = await openStore(place);
      for (const statement of statements) await sql.raw(statement).execute(store.db);
      await store.close();
    };
    await edit('DELETE FROM kysely_migration', 'DROP TABLE webhooks');
    await edit('DELETE FROM webhooks', "INSERT INTO kysely_migration VALUES ('999-later', '2100-01-01T00:00:00.000Z')");
    await expect(openStore(place)).rejects.toThrow(/newer Railswitch/);
  });
});

test('one process at a time has a data directory, and kill -9 neither blocks it nor loses a commit', async () => {
  const place = await storePlace('sqlite');
  const writer = `
    const { openStore } = await import(${JSON.stringify(import.meta.dirname + '/store.ts')});
    const { db } = await openStore(${JSON.stringify(place)});
    for (let n = 1; ; n++) {
      await db.insertInto('documents').values({ name: 'n' + n, version: n, body: '' }).execute();
      await new Promise((written) => process.stdout.write(n + ' ', written));
    }`;
  const child = startChild(process.execPath, ['--import', 'tsx', '--input-type=module', '-e', writer]);
  onTestFinished(() => child.end('SIGKILL'));
  await until('some commits', () => child.output().includes(' 20 ') || !child.running());
  await expect(openStore(place)).rejects.toThrow(/Another Railswitch is using/);
  await child.end('SIGKILL');

  const acknowledged = child.output().trim().split(' ').length;
  expect((await documents(await testStore(place))).length).toBeGreaterThanOrEqual(acknowledged);
  expect(statSync(place.dataDir).mode & 0o777).toBe(0o700);
  for (const file of readdirSync(place.dataDir))
    expect(statSync(join(place.dataDir, file)).mode & 0o777, file).toBe(0o600);
});

test('nodes may start at once on MySQL, and one that stalls in a transaction holds none up for long', async () => {
  const place = await storePlace('mysql');
  const [first, ...others] = await Promise.all([1, 2, 3, 4].map(() => testStore(place)));
  for (const other of others) expect(other.unseal(first.seal('same key'))).toBe('same key');

  const stalled = first.exclusive(async (db) => {
    await db.insertInto('documents').values(document('stalled')).execute();
    await others[0].exclusive((next) => next.insertInto('documents').values(document('next')).execute());
  });
  await expect(stalled).rejects.toThrow(/closed|inactivity|lost/i);
  expect(await documents(first)).toEqual([document('next')]);
});

test('copyStore moves everything into an empty MySQL store', async () => {
  const place = await storePlace('mysql');
  await expect(copyStore(place)).rejects.toThrow(/no store in/);
  const source = await openStore({ dataDir: place.dataDir });
  const log = Array.from({ length: 450 }, (_, n) => ({
    id: 2 * n + 1,
    workflow: 'w',
    at: Date.now(),
    level: 'info',
    message: `line '${n}`,
    duration_ms: n / 4,
  }));
  await source.db.insertInto('workflow_log').values(log).execute();
  await source.db
    .insertInto('router_users')
    .values({ user: 'app', password: source.seal('hunter2') })
    .execute();
  await expect(copyStore(place)).rejects.toThrow(/Another Railswitch/);
  await source.close();

  expect(await copyStore(place)).toMatchObject({ workflow_log: 450, router_users: 1, servers: 0 });
  await expect(copyStore(place)).rejects.toThrow(/already holds/);
  const { db, unseal } = await testStore(place);
  expect(await db.selectFrom('workflow_log').selectAll().orderBy('id').execute()).toEqual(log);
  expect(unseal((await db.selectFrom('router_users').selectAll().executeTakeFirst()).password)).toBe('hunter2');
});

test('sealed text comes back whole, never looks the same twice, and cannot be altered', () => {
  const { seal, unseal } = secretsFrom('a key that is long enough');
  const sealing = fc.property(fc.string({ unit: 'grapheme' }), fc.nat(), (text, at) => {
    expect(unseal(seal(text))).toBe(text);
    expect(seal(text)).not.toBe(seal(text));
    const bytes = Buffer.from(seal(text), 'base64');
    bytes[at % bytes.length] ^= 1;
    expect(() => unseal(bytes.toString('base64'))).toThrow();
  });
  fc.assert(sealing, { seed: 1 });
  expect(() => secretsFrom('short')).toThrow(/at least 16/);
});
