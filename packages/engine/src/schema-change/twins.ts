import { Problem } from '@railswitch/contract';
import {
  quoteId,
  quoteTable,
  quoteText,
  type Session,
  showCreateTable,
  type TableName,
  sameName,
} from '@railswitch/mysql';
import { settle } from '../async/index.ts';
import { own } from '../sync/index.ts';
import type { Settings } from './facts.ts';
import { alterBody, type Statement } from './read/statement.ts';
import { splitDefinition } from './shape.ts';

/** Gives a session the settings that a client of the server starts with. Quoting stays in the default dialect. */
export function serverSettingsSql({ sqlMode }: Settings): string {
  const modes = sqlMode.split(',').filter((mode) => !['ANSI', 'ANSI_QUOTES', 'NO_BACKSLASH_ESCAPES'].includes(mode));
  return `SET sql_mode = ${quoteText(modes.join(','))}, time_zone = DEFAULT, explicit_defaults_for_timestamp = DEFAULT
    /*!80400 , restrict_fk_on_non_standard_key = DEFAULT */`;
}

/** Runs one statement under the server's settings, in one round trip, and leaves the session as it was. */
export async function runAsClient(session: Session, settings: Settings, sql: string): Promise<void> {
  await settle([
    session.run('SET @railswitch_mode = @@sql_mode'),
    session.run(serverSettingsSql(settings)),
    session.run(sql),
    session.run(`SET sql_mode = @railswitch_mode, time_zone = '+00:00', explicit_defaults_for_timestamp = 1
      /*!80400 , restrict_fk_on_non_standard_key = OFF */`),
  ]);
}

/** Makes an empty database with the same defaults for new tables as `like`. */
export async function createDatabaseLike(session: Session, name: string, like: string): Promise<void> {
  const [defaults] = await session.rows(
    `SELECT DEFAULT_COLLATION_NAME, DEFAULT_ENCRYPTION FROM information_schema.SCHEMATA WHERE SCHEMA_NAME = ${quoteText(like)}`,
  );
  if (!defaults)
    throw new Problem('preflight-failed', `Database ${like} does not exist. Create it, or correct the keyspace.`);
  const encryption = defaults[1] === 'YES' ? " ENCRYPTION 'Y'" : '';
  await session.run(`CREATE DATABASE IF NOT EXISTS ${quoteId(name)} COLLATE ${defaults[0]}${encryption}`);
}

export const dropDatabaseSql = (name: string): string => `DROP DATABASE IF EXISTS ${quoteId(name)}`;

/** Runs work with a database for empty tables, which is gone afterwards. */
export async function inScratch<T>(
  session: Session,
  id: string,
  like: string,
  work: (scratch: string) => Promise<T>,
): Promise<T> {
  const scratch = scratchDatabase(id);
  await session.run(dropDatabaseSql(scratch));
  await createDatabaseLike(session, scratch, like);
  try {
    return await work(scratch);
  } finally {
    if (!session.closed) await session.run(dropDatabaseSql(scratch));
  }
}

export const scratchDatabase = (id: string): string => `_rs_${id}_try`;

const itemsOf = async (session: Session, table: TableName, kind: string) =>
  splitDefinition(await showCreateTable(session, table)).items.filter((item) => item.kind === kind);

/** An empty table with the source's exact definition, apart from its foreign keys and triggers. */
export async function createTwin(session: Session, id: string, source: TableName, twin: TableName): Promise<void> {
  const checks = await itemsOf(session, source, 'check');
  const create = (table: TableName) => own(id, `CREATE TABLE ${quoteTable(table)} LIKE ${quoteTable(source)}`);
  if (checks.length === 0) return session.script([create(twin)]);
  // LIKE numbers CHECK constraints after the new table, whose own name may be too long for that.
  const draft = { database: twin.database, table: `_rs_${id}_twin` };
  const drops = checks.map((_, at) => `DROP CHECK ${quoteId(`${draft.table}_chk_${at + 1}`)}`);
  await session.script([
    create(draft),
    own(id, `ALTER TABLE ${quoteTable(draft)} ${[...drops, ...checks.map(({ sql }) => `ADD ${sql}`)].join(', ')}`),
    own(id, `RENAME TABLE ${quoteTable(draft)} TO ${quoteTable(twin)}`),
  ]);
}

export type Placing = (table: string) => TableName;

export function statementSql(statement: Statement, place: Placing, algorithm?: string): string {
  const table = quoteTable(place(statement.table));
  if (statement.verb === 'drop') return `DROP TABLE ${table}`;
  if (statement.verb === 'alter') return `ALTER TABLE ${table} ${alterBody(statement, algorithm)}`;
  return `CREATE TABLE ${table} ${statement.like === null ? statement.tail : `LIKE ${quoteTable(place(statement.like))}`}`;
}

/** A statement for a twin that has none of these foreign keys. */
export function withoutKeyDrops(statement: Statement, foreignKeys: { name: string }[]): Statement {
  const clauses = statement.clauses.filter(
    ({ dropsForeignKey, dropsConstraint = '' }) =>
      dropsForeignKey === undefined && !foreignKeys.some(({ name }) => sameName(name, dropsConstraint)),
  );
  return { ...statement, clauses };
}

/** Drops the foreign keys that a statement gave a twin. The indexes that came with them stay. */
export async function dropAddedKeys(
  session: Session,
  id: string,
  statement: Statement,
  twin: TableName,
): Promise<void> {
  const keys = statement.parents.length > 0 ? await itemsOf(session, twin, 'foreign') : [];
  const drops = keys.map(({ name }) => `DROP FOREIGN KEY ${quoteId(name)}`);
  if (drops.length > 0) await session.run(own(id, `ALTER TABLE ${quoteTable(twin)} ${drops.join(', ')}`));
}
