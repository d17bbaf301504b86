import { type Check, type Keyspace, type Plan, requirePassed, type SchemaChangeRequest } from '@railswitch/contract';
import { dialectOf, listTables, quoteId, readForeignKeys, type Session, sameName } from '@railswitch/mysql';
import { settle } from '../../async/index.ts';
import { checkServer, warn } from '../../preflight/index.ts';
import type { Context, Planned } from '../../kind/index.ts';
import { type Facts, serversOf, type Site, type TableChange } from '../facts.ts';
import { readMigration } from '../read/migration.ts';
import { alterBody, invalidSql, type Statement } from '../read/statement.ts';
import { describeShape, readShapes, type Shape } from '../shape.ts';
import { swapsOf } from '../steps.ts';
import type { Bench } from './bench.ts';
import { checkShard, checkShardIds, checkShardKey } from './checks.ts';
import { declare } from './declarative.ts';
import { allInstant, shardAllowsInstant } from './method.ts';
import { checksOf, rehearse } from './rehearse.ts';
import { revertNotes } from './revert-notes.ts';
import { findRisks } from './risks.ts';

/** A copy with its verification, on a small server. */
const ROWS_PER_SECOND = 100_000;
const BYTES_PER_SECOND = 50e6;

interface Tried extends Pick<Facts, 'settings' | 'statements' | 'tables'> {
  checks: Check[];
  /** As far as the twins show, no table has to be copied. */
  hopeful: boolean;
  shapes: Map<string, Shape>;
}

export async function plan(
  request: SchemaChangeRequest,
  context: Context,
  inspectData: boolean,
): Promise<Planned<Facts>> {
  const { id, sessions } = context;
  const keyspace = await context.registry.keyspace(request.keyspace);
  const sites = keyspace.shards.map(({ primary, database, range }) => ({ server: primary, database, range }));
  const first = sites[0]!;
  const onEachServer = async <T>(work: (session: Session, own: Site[], server: string) => Promise<T[]>) =>
    (
      await settle(
        serversOf(sites).map((server) =>
          sessions.use(server, (session) =>
            work(
              session,
              sites.filter((site) => site.server === server),
              server,
            ),
          ),
        ),
      )
    ).flat();

  // The stream makes do with fewer workers, but a cut-over needs these.
  const connections = 6;
  const serverChecks = await onEachServer((session, own, server) =>
    checkServer(session, { server, databases: own.map(({ database }) => database), use: 'schema-change', connections }),
  );
  requirePassed(serverChecks);
  const {
    checks,
    hopeful,
    shapes: firstShapes,
    ...tried
  } = await sessions.use(first.server, (session) => tryOut(request, context, keyspace, first, session));

  const names = tried.tables.map(({ name }) => name);
  const shards = await onEachServer(async (session, own) => {
    const foreignKeys = hopeful || sites.length > 1 ? await readForeignKeys(session) : [];
    const surveys = own.map(async (site) => ({
      site,
      shapes: site === first ? firstShapes : await readShapes(session, site.database, names, foreignKeys),
      instant: hopeful && (await shardAllowsInstant(session, site, tried.tables, foreignKeys)),
    }));
    return settle(surveys);
  });
  const tables = shards.every(({ instant }) => instant)
    ? tried.tables
    : tried.tables.map((table) => ({ ...table, instant: null }));
  const apart =
    tables.some(({ before, after }) => checksOf(before).length + checksOf(after).length > 0) ||
    tried.statements.some(({ parents }) => parents.length > 0);
  const facts: Facts = {
    ...tried,
    sites,
    tables,
    apart,
    direction: 'forward',
    intent: null,
    positions: {},
    parked: {},
  };
  const tableChecks = [
    ...shards.flatMap(({ site, shapes }) => checkShard(site, shapes, tables)),
    ...tables.flatMap((table) => [...checkShardKey(keyspace, table), ...checkShardIds(keyspace, table)]),
  ];
  requirePassed(tableChecks);

  const risks = !inspectData
    ? []
    : await onEachServer(async (session, own) => {
        const found: string[] = [];
        for (const site of own) {
          const risksHere = await findRisks(session, swapsOf({ id, facts }, [site]), facts.settings);
          found.push(...risksHere.map((risk) => (sites.length > 1 ? `Shard ${site.range}, ${risk}` : risk)));
        }
        return found;
      });
  return {
    facts,
    plan: {
      ...describe(
        facts,
        shards.map(({ shapes }) => shapes),
      ),
      risks,
      checks: [...serverChecks, ...checks, ...tableChecks],
    },
    claims: sites.flatMap(({ server, database }) => names.map((table) => ({ server, database, table }))),
    keyspaces: [keyspace.name],
  };
}

async function tryOut(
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

function describe({ tables, statements }: Facts, shards: Map<string, Shape>[]): Omit<Plan, 'risks' | 'checks'> {
  const copies = ({ carried, instant }: TableChange) => carried !== null && instant === null;
  const planned = tables.map((change) => {
    const { name, before, after, carried } = change;
    const sum = (size: (table: Shape['table']) => number) =>
      shards.flatMap((shapes) => shapes.get(name) ?? []).reduce((total, { table }) => total + size(table), 0);
    const alters = statements
      .filter(({ table }) => carried && table === name)
      .map((statement) => `ALTER TABLE ${quoteId(name)} ${alterBody(statement)}`);
    return {
      name,
      operation: carried ? ('alter' as const) : after ? ('create' as const) : ('drop' as const),
      rowsEstimated: copies(change) ? sum((table) => table.rowsEstimated) : 0,
      bytesEstimated: copies(change) ? sum((table) => table.dataBytes + table.indexBytes) : 0,
      sql: alters.join(';\n') || null,
      before: before && describeShape(name, before),
      after: after && describeShape(name, after),
    };
  });
  const total = (field: 'rowsEstimated' | 'bytesEstimated') => planned.reduce((sum, table) => sum + table[field], 0);
  return {
    method: tables.some(copies) ? 'copy' : 'instant',
    tables: planned,
    estimatedSeconds: Math.ceil(
      Math.max(1, total('rowsEstimated') / ROWS_PER_SECOND, total('bytesEstimated') / BYTES_PER_SECOND),
    ),
    estimatedBytes: total('bytesEstimated'),
    revertNotes: tables.flatMap(revertNotes),
  };
}
