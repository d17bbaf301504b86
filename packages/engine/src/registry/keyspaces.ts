import { isDeepStrictEqual } from 'node:util';
import { Keyspace, Problem, type Shard } from '@railswitch/contract';
import { checkCover } from '@railswitch/mysql';
import type { Kysely } from 'kysely';
import type { Schema } from '../store/index.ts';

export const systemDatabases = ['mysql', 'sys', 'information_schema', 'performance_schema', '_railswitch'];

/** Whether a table, trigger or database is one that a workflow made for itself. */
export const isOurs = (name: string): boolean => /^_rs_[0-9a-f]{8}_/.test(name);

export const serversOf = (shards: Shard[]): Set<string> =>
  new Set(shards.flatMap(({ primary, replica, rdonly }) => [primary, ...replica, ...rdonly]));

const decode = ({ definition }: { definition: string }) => Keyspace.parse(JSON.parse(definition));

export async function readKeyspaces(db: Kysely<Schema>): Promise<Keyspace[]> {
  return (await db.selectFrom('keyspaces').select('definition').orderBy('name').execute()).map(decode);
}

export async function readKeyspace(db: Kysely<Schema>, name: string): Promise<Keyspace> {
  const row = await db.selectFrom('keyspaces').select('definition').where('name', '=', name).executeTakeFirst();
  if (!row) throw new Problem('not-found', `There is no keyspace named ${name}. Add it first.`);
  return decode(row);
}

const refuse = (detail: string) => new Problem('bad-request', detail);

export function checkDatabases(shards: Shard[]): void {
  const places = new Set<string>();
  for (const { primary, database } of shards) {
    if (systemDatabases.includes(database.toLowerCase()) || isOurs(database.toLowerCase())) {
      throw refuse(`The database ${database} is MySQL's or Railswitch's own. Choose one of your application's.`);
    }
    const place = `${primary}/${database}`;
    if (places.has(place)) throw refuse(`Two shards use the database ${database} on ${primary}. Give each its own.`);
    places.add(place);
  }
}

/** Checks a keyspace, and gives it with its shards in key order. */
export async function checkedKeyspace(db: Kysely<Schema>, keyspace: Keyspace): Promise<Keyspace> {
  checkCover(keyspace.shards.map(({ range }) => range));
  checkDatabases(keyspace.shards);
  const both = keyspace.referenceTables.find((table) => Object.hasOwn(keyspace.shardKeys, table));
  if (both) throw refuse(`${both} has a shard key and is a reference table. Make it one or the other.`);

  const known = new Set((await db.selectFrom('servers').select('name').execute()).map(({ name }) => name));
  const unknown = [...serversOf(keyspace.shards)].filter((server) => !known.has(server));
  if (unknown.length > 0) throw refuse(`There is no server named ${unknown.join(' or ')}. Add it first.`);
  return { ...keyspace, shards: keyspace.shards.toSorted((a, b) => (a.range < b.range ? -1 : 1)) };
}

/** Whether rows would be looked for somewhere else. Other replicas, and keys for further tables, change nothing. */
export function movesRows(before: Keyspace, after: Keyspace): boolean {
  const places = ({ shards }: Keyspace) => shards.map(({ range, primary, database }) => [range, primary, database]);
  return (
    !isDeepStrictEqual(places(before), places(after)) ||
    Object.entries(before.shardKeys).some(([table, key]) => !isDeepStrictEqual(key, after.shardKeys[table])) ||
    before.referenceTables.some((table) => !after.referenceTables.includes(table))
  );
}
