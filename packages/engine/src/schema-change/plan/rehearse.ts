import { Problem, requirePassed } from '@railswitch/contract';
import { quoteText, readTriggers, sameName } from '@railswitch/mysql';
import { checkServer } from '../../preflight/index.ts';
import { isOurs } from '../../registry/index.ts';
import type { TableChange } from '../facts.ts';
import { invalidSql, type Statement } from '../read/statement.ts';
import { checksOf, readShapes, type Shape } from '../shape.ts';
import { tryTrigger } from '../swap/rehearse-relations.ts';
import { touching } from '../swap/relations.ts';
import { createTwin, dropAddedKeys, inScratch, withoutKeyDrops } from '../twins.ts';
import { type Bench, tryStatement } from './bench.ts';
import { History } from './history.ts';
import { rehearseKeys } from './rehearse-keys.ts';

/** Lets MySQL run the statements on empty twins, and reads what they do from its catalog. */
export async function rehearse(
  bench: Bench,
  statements: Statement[],
  shapes: Map<string, Shape>,
): Promise<TableChange[]> {
  if (statements.length === 0) return [];
  const { id, site, session, settings } = bench;
  const keys = await rehearseKeys(bench, statements, [...shapes.keys()]);
  const histories = new Map(
    statements.map(({ table }) => [table, new History(table, shapes.get(table) ?? null, settings)]),
  );

  // These twins have no foreign keys, as the shadows have none: adding one would disturb the table's own indexes.
  return inScratch(session, id, site.database, async (database) => {
    for (const table of histories.keys()) {
      if (shapes.has(table)) await createTwin(session, id, { database: site.database, table }, { database, table });
    }
    for (const [at, statement] of statements.entries()) {
      const { table } = statement;
      const trial = { ...bench, allowInstant: bench.allowInstant && !keys };
      const keyless = withoutKeyDrops(statement, shapes.get(table)?.foreignKeys ?? []);
      const algorithm = await tryStatement(trial, database, keyless, (model) =>
        histories.has(model) ? database : site.database,
      );
      await dropAddedKeys(session, id, statement, { database, table });
      const next = (await readShapes(session, database, [table], [])).get(table) ?? null;
      if (next && next.table.engine !== 'InnoDB') {
        throw invalidSql(
          statement.line,
          `${table} would use the ${next.table.engine} engine, and only InnoDB is supported.`,
        );
      }
      histories.get(table)?.add(statement, next, keys ? (keys.algorithms[at] ?? null) : algorithm);
    }
    const changes = [...histories].map(([table, history]) => history.result(keys?.keysOf(table) ?? []));
    await tryTriggers(bench, changes, database);
    await requireFreeCheckNames(bench, changes);
    return changes;
  });
}

/** A trigger has to be made again on a copy, and would fail every write if a column that it names were renamed. */
async function tryTriggers(
  { session, site, foreignKeys }: Bench,
  changes: TableChange[],
  database: string,
): Promise<void> {
  const affected = changes.filter(
    ({ carried, instant }) => carried && (!instant || carried.some(([from, to]) => from !== to)),
  );
  const all = await readTriggers(
    session,
    site.database,
    affected.map(({ name }) => name),
  );
  // A move's guards are gone by the time this change leaves the queue.
  const triggers = all.filter(({ name }) => !isOurs(name));
  // Triggers of our own stand in for foreign keys during the swap.
  const swapped = changes.filter(({ instant }) => !instant);
  const live = swapped.map(({ name }) => ({ database: site.database, table: name }));
  const keyed = swapped.some(({ after }) => after?.foreignKeys.length) || touching(foreignKeys, live).length > 0;
  if (triggers.length === 0 && !keyed) return;
  const definers = triggers.map(({ definer }) => definer);
  requirePassed(
    await checkServer(session, {
      server: site.server,
      databases: [site.database],
      use: 'schema-change',
      connections: 0,
      definers,
    }),
  );
  for (const [at, trigger] of triggers.entries())
    await tryTrigger(session, trigger, { database, table: trigger.table }, at);
}

async function requireFreeCheckNames({ session, site }: Bench, changes: TableChange[]): Promise<void> {
  const old = changes.flatMap(({ before }) => checksOf(before));
  const added = changes
    .flatMap(({ after }) => checksOf(after))
    .filter(({ name }) => !old.some((check) => sameName(check.name, name)));
  if (added.length === 0) return;
  const taken = await session.value(`SELECT CONSTRAINT_NAME FROM information_schema.CHECK_CONSTRAINTS
    WHERE CONSTRAINT_SCHEMA = ${quoteText(site.database)} AND CONSTRAINT_NAME IN (${added.map(({ name }) => quoteText(name)).join()})`);
  if (taken !== null)
    throw new Problem(
      'invalid-sql',
      `Another table of ${site.database} already has a CHECK named ${taken}. Choose another name.`,
    );
}
