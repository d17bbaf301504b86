import { existsSync } from 'node:fs';
import { Problem } from '@railswitch/contract';
import type { Kysely } from 'kysely';
import { sqliteFile } from './sqlite.ts';
import { openStore, type Store } from './store.ts';

type AnyTables = Record<string, Record<string, unknown>>;

/** Rows that can be megabytes each go one to a statement, to stay under max_allowed_packet. */
const rowsPerInsert = (table: string) => (table === 'workflows' ? 1 : 200);

async function copyTable(from: Kysely<AnyTables>, to: Kysely<AnyTables>, table: string): Promise<number> {
  if (await to.selectFrom(table).selectAll().limit(1).executeTakeFirst()) {
    throw new Problem('already-exists', `The MySQL store already holds ${table}. Copy into a new database.`);
  }
  let copied = 0;
  for (let after: unknown = 0; ;) {
    const rows = await from
      .selectFrom(table)
      .selectAll()
      .select('rowid as place')
      .where('rowid', '>', after)
      .orderBy('rowid')
      .limit(rowsPerInsert(table))
      .execute();
    if (rows.length === 0) return copied;
    after = rows.at(-1)?.place;
    await to
      .insertInto(table)
      .values(rows.map(({ place: _place, ...row }) => row))
      .execute();
    copied += rows.length;
  }
}

async function copyRows(source: Store, target: Store): Promise<Record<string, number>> {
  const tables = (await source.db.introspection.getTables()).filter(({ name }) => name !== 'settings');
  return target.exclusive(async (transaction) => {
    const counts: Record<string, number> = {};
    for (const { name } of tables) {
      counts[name] = await copyTable(source.db.withTables<AnyTables>(), transaction.withTables<AnyTables>(), name);
    }
    return counts;
  });
}

/** Copies the SQLite store of a stopped Railswitch into an empty MySQL one, whole or not at all. Gives each table's rows. */
export async function copyStore({ dataDir, url }: { dataDir: string; url: string }): Promise<Record<string, number>> {
  if (!existsSync(sqliteFile(dataDir))) {
    throw new Problem(
      'not-found',
      `There is no store in ${dataDir}. Give the --data-dir that Railswitch was served with.`,
    );
  }
  const source = await openStore({ dataDir });
  try {
    const target = await openStore({ dataDir, url });
    return await copyRows(source, target).finally(() => target.close());
  } finally {
    await source.close();
  }
}
