import { Problem } from '@railswitch/contract';
import { type Kysely, Migrator } from 'kysely';
import type { Schema } from '../schema.ts';
import { firstTables } from './001-first-tables.ts';
import type { Engine } from './table-builder.ts';

/** A released migration never changes. Each must be repeatable: a crash can come before it is recorded. */
const steps = { '001-first-tables': firstTables };

/** Brings the store up to date. On MySQL, Kysely's named lock makes nodes that start together take turns. */
export async function migrate(db: Kysely<Schema>, engine: Engine): Promise<void> {
  const migrations = Object.fromEntries(
    Object.entries(steps).map(([name, step]) => [name, { up: (on: Kysely<unknown>) => step(on, engine) }]),
  );
  const { error } = await new Migrator({ db, provider: { getMigrations: async () => migrations } }).migrateToLatest();
  if (error instanceof Error && error.message.startsWith('corrupted migrations')) {
    throw new Problem(
      'unavailable',
      'A newer Railswitch wrote this store. Upgrade, or restore a backup of the store.',
      { cause: error },
    );
  }
  if (error) throw error;
}
