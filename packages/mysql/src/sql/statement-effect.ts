import type { TableName } from '../catalog/index.ts';
import { Cursor, isName } from './cursor.ts';
import { splitTokens } from './split.ts';
import { tokenize } from './tokenize.ts';

export type StatementEffect =
  | { type: 'ddl' | 'truncate'; tables: TableName[]; /** Those dropped. */ databases: string[] }
  | { type: 'dml'; /** Every identifier, in lower case. */ names: string[] }
  | { type: 'harmless' };

const HARMLESS_VERBS = new Set(
  'ANALYZE BEGIN COMMIT FLUSH GRANT IMPORT INSTALL OPTIMIZE RELEASE REPAIR REVOKE ROLLBACK SAVEPOINT SET START UNINSTALL XA'.split(
    ' ',
  ),
);
const DDL_VERBS = new Set(['ALTER', 'CREATE', 'DROP', 'RENAME']);

/**
 * What a statement in the binlog may have done to the rows or definitions of tables that already existed.
 * One that is not recognised counts as DML on everything that it names.
 */
export function statementEffect(sql: string, defaultDatabase: string): StatementEffect {
  const cursor = new Cursor(tokenize(sql));
  const verb = cursor.keyword;
  const table = () => cursor.tableName(defaultDatabase) ?? [];
  const ddl = (tables: TableName[], databases: string[] = []) => ({ type: 'ddl' as const, tables, databases });

  if (cursor.take('TRUNCATE')) {
    cursor.take('TABLE');
    return { type: 'truncate', tables: [table()].flat(), databases: [] };
  }
  if (cursor.take('ALTER', 'TABLE')) {
    const altered = [table()].flat();
    return onlyMaintains(new Cursor(cursor.rest()))
      ? { type: 'harmless' }
      : ddl([...altered, ...otherTables(cursor, defaultDatabase)]);
  }
  if (cursor.take('DROP', 'DATABASE') || cursor.take('DROP', 'SCHEMA')) {
    cursor.take('IF', 'EXISTS');
    return ddl([], [cursor.name() ?? []].flat());
  }
  if (cursor.takeAny('DROP', 'RENAME') && cursor.takeAny('TABLE', 'TABLES')) {
    cursor.take('IF', 'EXISTS');
    const tables: TableName[] = [];
    do tables.push(...[table()].flat());
    while (cursor.takeAny(',', 'TO'));
    return ddl(tables);
  }
  if (cursor.take('CREATE')) cursor.takeAny('UNIQUE', 'FULLTEXT', 'SPATIAL');
  if (DDL_VERBS.has(verb) && cursor.take('INDEX') && cursor.seek('ON')) return ddl([table()].flat());
  if (cursor.tokens.length === 0 || DDL_VERBS.has(verb) || HARMLESS_VERBS.has(verb)) return { type: 'harmless' };
  return { type: 'dml', names: [...new Set(cursor.tokens.filter(isName).map((token) => token.value.toLowerCase()))] };
}

function onlyMaintains(clauses: Cursor): boolean {
  if (clauses.takeAny('ENABLE', 'DISABLE')) return clauses.take('KEYS') && clauses.done;
  return clauses.takeAny('ANALYZE', 'CHECK', 'OPTIMIZE', 'REBUILD', 'REPAIR') && clauses.take('PARTITION');
}

/** An ALTER reaches a second table by taking its name or by exchanging a partition with it. */
function otherTables(cursor: Cursor, defaultDatabase: string): TableName[] {
  return splitTokens(cursor.rest(), ',').flatMap((tokens) => {
    const clause = new Cursor(tokens);
    if (clause.take('RENAME')) {
      if (clause.takeAny('COLUMN', 'INDEX', 'KEY')) return [];
      clause.takeAny('TO', 'AS', '=');
    } else if (!clause.take('EXCHANGE') || !clause.seek('WITH', 'TABLE')) return [];
    return clause.tableName(defaultDatabase) ?? [];
  });
}
