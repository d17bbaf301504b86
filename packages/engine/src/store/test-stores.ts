import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { sharedMysql, uniqueName } from '@railswitch/sandbox';
import { onTestFinished } from 'vitest';
import { openStore, type Store, type StoreOptions } from './store.ts';

export const storeKinds = ['sqlite', 'mysql'] as const;

/** Where a store that does not exist yet can be made. It is removed after the test. */
export async function storePlace(kind: (typeof storeKinds)[number]): Promise<StoreOptions> {
  const home = mkdtempSync(join(tmpdir(), 'railswitch-store-'));
  onTestFinished(() => rmSync(home, { recursive: true, force: true }));
  const dataDir = join(home, 'data');
  if (kind === 'sqlite') return { dataDir };
  const [server, database] = [await sharedMysql('a'), uniqueName('store')];
  onTestFinished(async () => {
    await server.sql(`DROP DATABASE IF EXISTS ${database}`);
  });
  return { dataDir, url: `${server.url}/${database}` };
}

/** Opens a store until the test ends. */
export async function testStore(place: StoreOptions | (typeof storeKinds)[number]): Promise<Store> {
  const store = await openStore(typeof place === 'string' ? await storePlace(place) : place);
  onTestFinished(() => store.close());
  return store;
}
