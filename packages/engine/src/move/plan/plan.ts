import { type Check, type Plan, requirePassed } from '@railswitch/contract';
import type { Table, Trigger } from '@railswitch/mysql';
import type { Context, Planned } from '../../kind/index.ts';
import { pass, warn } from '../../preflight/index.ts';
import { checkDependents } from './check-dependents.ts';
import { checkForeignKeys } from './check-foreign-keys.ts';
import { checkPrograms, foldsCase } from './check-programs.ts';
import { checkServers } from './check-servers.ts';
import { checkShardsAlike } from './check-shards.ts';
import { checkFullTextSettings, checkNameClashes, checkPrimaryKeySettings, inspectTables } from './check-tables.ts';
import { checkTimeZone } from './check-time-zone.ts';
import { type Facts, isReshard, type Layout, placesOf, some, tableNames } from '../facts.ts';
import { findObjects } from '../objects/find-objects.ts';
import { type Definition, definerOf } from '../objects/stored-objects.ts';
import { ownTriggers, readPlaces } from '../triggers.ts';

/** A guard makes every insert half as dear again, so a large table is copied under another name and guarded after. */
const STAGED_FROM_ROWS = 500_000;

const ROWS_A_SECOND = 100_000;
const BYTES_A_SECOND = 40 * 1024 * 1024;
const SECONDS_A_TABLE = 0.02;

export const definersOf = (triggers: Trigger[], objects: Definition[]) => [
  ...new Set([...triggers.map(({ definer }) => definer), ...objects.flatMap(definerOf)]),
];

/** Statements seen by routers that would span two keyspaces after the switch. */
export async function checkJoins(context: Context, layout: Layout): Promise<Check[]> {
  const joins = isReshard(layout) ? [] : await context.routing.recentJoins(layout.source.keyspace, tableNames(layout));
  const detail = `Recent statements mix these tables with others, and will fail once they are apart: ${some(joins, 3)}`;
  return joins.length > 0 ? [warn('joins', detail)] : [];
}

function describePlan(layout: Layout, tables: Table[], checks: Check[]): Plan {
  const whole = new Set(layout.tables.filter(({ target }) => !target).map(({ name }) => name));
  const total = (size: (table: Table) => number) =>
    tables.reduce((sum, table) => sum + size(table) * (whole.has(table.table) ? layout.target.shards.length : 1), 0);
  const bytesOf = ({ dataBytes, indexBytes }: Table) => dataBytes + indexBytes;
  const copySeconds = Math.max(
    total(({ rowsEstimated }) => rowsEstimated) / ROWS_A_SECOND,
    total(bytesOf) / BYTES_A_SECOND,
  );
  return {
    method: 'copy',
    tables: tables.map((table) => ({
      name: table.table,
      operation: 'move',
      rowsEstimated: table.rowsEstimated,
      bytesEstimated: bytesOf(table),
      sql: null,
      before: null,
      after: null,
    })),
    estimatedSeconds: Math.ceil(copySeconds + tables.length * layout.target.shards.length * SECONDS_A_TABLE),
    estimatedBytes: total(bytesOf),
    risks: [],
    revertNotes: [],
    checks,
  };
}

/** Checks everything that can be known beforehand, and creates nothing. */
export async function plan(context: Context, asked: Layout): Promise<Planned<Facts>> {
  const layout = { ...asked, foldsCase: await foldsCase(context, asked.source.shards[0]!.primary) };
  const { source, target, bystanders } = layout;
  const names = tableNames(layout);
  // Without these privileges the catalog would hide what the other checks look for.
  const serverChecks = await checkServers(context, layout, []);
  requirePassed(serverChecks);

  const { found, checks: objectChecks } = await findObjects(context, layout, []);
  const objects = found.map(({ type, name }) => ({ type, name }));
  const known = { ...layout, objects, triggers: [] };
  const triggers = ownTriggers(known, await readPlaces(context, source.shards, names));
  const { tables, checks: tableChecks } = await inspectTables(context, layout);
  const definers = definersOf(triggers, found);
  const checks = [
    ...(definers.length > 0 ? await checkServers(context, layout, definers) : serverChecks),
    ...tableChecks,
    ...(await checkShardsAlike(context, layout, 'source')),
    ...objectChecks,
    ...(await checkPrograms(context, layout, 'source', { triggers, objects: found })),
    ...(await checkPrimaryKeySettings(context, layout, tables)),
    ...(await checkFullTextSettings(context, layout, tables)),
    ...(await checkTimeZone(context, layout, tables)),
    ...(await checkNameClashes(context, layout)),
    ...(await checkForeignKeys(context, layout, 'source')),
    ...(await checkDependents(context, known, 'source', 'target')),
    ...(await checkJoins(context, layout)),
  ];
  requirePassed(checks);
  checks.push(pass('tables', 'The tables can be moved, and their names are free on the target.'));
  const staged = tables.filter(({ rowsEstimated }) => rowsEstimated >= STAGED_FROM_ROWS).map(({ table }) => table);
  return {
    facts: { ...known, staged, runningEvents: null, newDatabases: null, turn: 0, switching: false },
    plan: describePlan(layout, tables, checks),
    claims: placesOf([...source.shards, ...target.shards, ...bystanders], names).map(({ server, database, table }) => ({
      server,
      database,
      table,
    })),
    keyspaces: [...new Set([source.keyspace, target.keyspace])],
  };
}
