import { Problem } from '@railswitch/contract';
import { isError } from '@railswitch/mysql';
import { Kysely, type Transaction } from 'kysely';
import { migrate } from './migrations/index.ts';
import { mysqlConfig } from './mysql.ts';
import type { Schema } from './schema.ts';
import { createKey, keyFile, readKey, type Secrets, secretsFrom } from './secrets.ts';
import { sqliteDialect } from './sqlite.ts';

export interface Store extends Secrets {
  db: Kysely<Schema>;
  /** Whether other nodes may be using it too. */
  shared: boolean;
  /**
   * A transaction that runs alone among those of its kind, on all nodes. As in any transaction, `work` must query
   * through its argument only: SQLite has one connection.
   */
  exclusive<T>(work: (transaction: Transaction<Schema>) => Promise<T>): Promise<T>;
  close(): Promise<void>;
}

export interface StoreOptions {
  dataDir: string;
  /** A MySQL database in place of the SQLite file in `dataDir`. */
  url?: string | undefined;
}

const keyCheck = 'key-check';

const isDuplicate = (error: unknown): boolean =>
  isError(error, 'duplicate') || (error instanceof Error && error.message.startsWith('UNIQUE constraint'));

/** Runs an insert, and tells whether it added its row or met one with the same key. */
export async function insertNew(insert: { execute(): Promise<unknown> }): Promise<boolean> {
  try {
    await insert.execute();
    return true;
  } catch (error) {
    if (isDuplicate(error)) return false;
    throw error;
  }
}

/** The first node records its key's digest; a node with another key is refused before it can seal anything. */
async function unlock(db: Kysely<Schema>, dataDir: string): Promise<Secrets> {
  const recorded = () => db.selectFrom('settings').select('value').where('name', '=', keyCheck).executeTakeFirst();
  const remedy = `Restore the store's key to ${keyFile(dataDir)}, or set RAILSWITCH_SECRET_KEY to that file's text. Nodes that share a store need the same key.`;
  const key = readKey(dataDir);
  if (key === undefined && (await recorded())) {
    throw new Problem('unavailable', `The store's secrets are encrypted, and this node has no key. ${remedy}`);
  }
  const secrets = secretsFrom(key ?? createKey(dataDir));
  const value = secrets.digest(keyCheck);
  if (!(await recorded())) await insertNew(db.insertInto('settings').values({ name: keyCheck, value }));
  if ((await recorded())?.value !== value) {
    throw new Problem('unavailable', `The store's secrets are encrypted with another key than this node's. ${remedy}`);
  }
  return secrets;
}

export async function openStore({ dataDir, url }: StoreOptions): Promise<Store> {
  const db = new Kysely<Schema>(url ? await mysqlConfig(url) : { dialect: sqliteDialect(dataDir) });
  try {
    await migrate(db, url ? 'mysql' : 'sqlite');
    return {
      ...(await unlock(db, dataDir)),
      db,
      shared: Boolean(url),
      exclusive: (work) =>
        db.transaction().execute(async (transaction) => {
          if (url)
            await transaction.selectFrom('settings').select('name').where('name', '=', keyCheck).forUpdate().execute();
          return work(transaction);
        }),
      close: () => db.destroy(),
    };
  } catch (error) {
    await db.destroy();
    throw error;
  }
}
