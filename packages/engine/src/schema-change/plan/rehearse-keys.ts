import { quoteTable, readForeignKeys, type TableName } from '@railswitch/mysql';
import { invalidSql, type Statement } from '../read/statement.ts';
import { type OwnKey, ownKeys, sameTable } from '../shape.ts';
import { addRelationsSql, distinctTables, readRelations, requireFreeNames, touching } from '../swap/relations.ts';
import { createTwin, inScratch } from '../twins.ts';
import { type Bench, tryStatement } from './bench.ts';

export interface KeyRehearsal {
  /** Each table's own foreign keys afterwards. */
  keysOf(table: string): OwnKey[];
  /** How MySQL ran each statement, as `tryStatement` gives it. */
  algorithms: (string | null)[];
}

/**
 * Runs the statements among twins of all their tables' parents and children, so that MySQL raises its own errors about
 * foreign keys and no live table is locked. Null where no foreign key is concerned.
 */
export async function rehearseKeys(
  bench: Bench,
  statements: Statement[],
  existing: string[],
): Promise<KeyRehearsal | null> {
  const { id, site, session } = bench;
  const live = (table: string) => ({ database: site.database, table });
  const named = statements.map(({ table }) => live(table));
  const mentionsKeys = statements.some(
    ({ parents, clauses }) =>
      parents.length > 0 || clauses.some(({ dropsForeignKey }) => dropsForeignKey !== undefined),
  );
  if (!mentionsKeys && touching(bench.foreignKeys, named).length === 0) return null;

  const { foreignKeys } = await readRelations(session, named, bench.foreignKeys);
  const tables = distinctTables([
    ...existing.map(live),
    ...foreignKeys.flatMap(({ child, parent }) => [child, parent]),
  ]);
  return inScratch(session, id, site.database, async (database) => {
    const twin = (table: TableName) => ({
      database,
      table:
        table.database === site.database ? table.table : `_rs_${tables.findIndex((other) => sameTable(other, table))}`,
    });
    const real = (table: TableName) =>
      table.database === database
        ? (tables.find((other) => sameTable(twin(other), table)) ?? live(table.table))
        : table;
    for (const table of tables) {
      // The constraint names of another database may be taken here, and do not matter.
      if (table.database === site.database) await createTwin(session, id, table, twin(table));
      else await session.run(`CREATE TABLE ${quoteTable(twin(table))} LIKE ${quoteTable(table)}`);
    }
    const copies = foreignKeys.map((key, at) => ({
      ...key,
      name: key.child.database === site.database ? key.name : `_rs_${at}`,
      child: twin(key.child),
      parent: twin(key.parent),
    }));
    await session.script(addRelationsSql(id, { foreignKeys: copies, triggers: [] }));

    const algorithms = [];
    for (const statement of statements) {
      await session.run(`SET foreign_key_checks = ${Number(statement.foreignKeyChecks)}`);
      algorithms.push(await tryStatement(bench, database, statement, () => database));
    }
    await session.run('SET foreign_key_checks = 0');

    const after = (await readForeignKeys(session))
      .filter(({ child }) => child.database === database)
      .map((key) => ({ ...key, child: real(key.child), parent: real(key.parent) }));
    const isNamed = (table: TableName) => named.some((other) => sameTable(other, table));
    const exists = (table: TableName) =>
      isNamed(table)
        ? statements.findLast((statement) => statement.table === table.table)?.verb !== 'drop'
        : tables.some((other) => sameTable(other, table));
    const dangling = after.find(({ parent }) => !exists(parent));
    if (dangling) {
      const { line } = statements.findLast(({ table }) =>
        [dangling.child.table, dangling.parent.table].includes(table),
      ) ?? { line: 1 };
      throw invalidSql(
        line,
        `a foreign key of ${dangling.child.table} would refer to ${dangling.parent.table}, which would not exist.`,
      );
    }
    requireFreeNames(
      after.filter(({ child }) => isNamed(child)),
      bench.foreignKeys.filter(({ child }) => !isNamed(child)),
    );
    return { keysOf: (table) => ownKeys(after, live(table)), algorithms };
  });
}
