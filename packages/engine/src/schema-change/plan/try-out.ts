import type { Check, Keyspace, SchemaChangeRequest } from '@railswitch/contract';
import { dialectOf, listTables, readForeignKeys, sameName, type Session } from '@railswitch/mysql';
import type { Context } from '../../kind/index.ts';
import { warn } from '../../preflight/index.ts';
import type { Facts, Site } from '../facts.ts';
import { readMigration } from '../read/migration.ts';
import { invalidSql, type Statement } from '../read/statement.ts';
import { readShapes, type Shape } from '../shape.ts';
import type { Bench } from './bench.ts';
import { declare } from './declarative.ts';
import { allInstant } from './method.ts';
import { rehearse } from './rehearse.ts';

interface Tried extends Pick<Facts, 'settings' | 'statements' | 'tables'> {
  checks: Check[];
  /** As far as the twins show, no table has to be copied. */
  hopeful: boolean;
  shapes: Map<string, Shape>;
}

/** Reads the SQL, and finds out on one shard what it does. */
export async function tryOut(
  request: SchemaChangeRequest,
  context: Context,
  keyspace: Keyspace,
  site: Site,
  session: Session,
): Promise<Tried> {
  const [[globals = []], foreignKeys] = await Promise.all([
    session.rows(
      "SELECT @@global.sql_mode, IF(@@global.time_zone = 'SYSTEM', @@system_time_zone, @@global.time_zone), @@lower_case_table_names",
    ),
    readForeignKeys(session),
  ]);
  const settings = { sqlMode: globals[0] ?? '', utc: ['UTC', '+00:00'].includes(globals[1] ?? '') };
  const migration = readMigration(request.sql, {
    keyspace: keyspace.name,
    databases: keyspace.shards.map(({ database }) => database),
    dialect: dialectOf(settings.sqlMode, session.version),
    foldsNames: globals[2] !== '0',
  });
  const named = migration.statements.flatMap(({ table, like, parents }) => [
    table,
    ...parents,
    ...(like === null ? [] : [like]),
  ]);
  const shapes = await readShapes(session, site.database, named, foreignKeys);
  const bench: Bench = {
    id: context.id,
    site,
    settings,
    session,
    foreignKeys,
    allowInstant: context.options.method === 'auto',
  };

  const checks = migration.ignored.map((detail) => warn('ignored', detail));
  const statements = request.declarative
    ? await declare(bench, migration.statements, shapes)
    : await withEffect(bench, migration.statements, shapes);
  if (statements.length === 0)
    checks.push(warn('no-change', 'The tables are already as the SQL asks, so nothing is changed.'));
  const tables = await rehearse(bench, statements, shapes);
  for (const { name, before, after, carried } of tables) {
    if (before && after && !carried)
      checks.push(warn('replaced', `${name} is dropped and created again, so it will be empty.`));
    const dropped = before?.table.columns.filter((column) => carried?.every(([from]) => from !== column.name)) ?? [];
    if (request.declarative && dropped.length > 0) {
      checks.push(
        warn(
          'dropped-columns',
          `${name} loses ${dropped.map((column) => column.name).join(', ')}. To rename a column, use ALTER TABLE.`,
        ),
      );
    }
  }
  return { settings, statements, tables, checks, shapes, hopeful: await allInstant(bench, tables, statements) };
}

/** Leaves out what IF EXISTS and IF NOT EXISTS make void, and refuses what names the wrong tables. */
async function withEffect(
  { session, site }: Bench,
  statements: Statement[],
  shapes: Map<string, Shape>,
): Promise<Statement[]> {
  const existing = new Set(shapes.keys());
  const effective: Statement[] = [];
  for (const statement of statements) {
    const { verb, table, line, optional } = statement;
    if (existing.has(table) === (verb === 'create')) {
      if (optional) continue;
      if (verb === 'create')
        throw invalidSql(
          line,
          `table ${table} already exists. To change it to this definition, submit the SQL as declarative.`,
        );
      const similar = (await listTables(session, site.database)).find(
        (name) => name !== table && sameName(name, table),
      );
      throw invalidSql(
        line,
        `${site.database} has no table ${table}.${similar ? ` It has ${similar}, and this server tells letter case apart.` : ''}`,
      );
    }
    if (verb === 'drop') existing.delete(table);
    else existing.add(table);
    effective.push(statement);
  }
  return effective;
}
