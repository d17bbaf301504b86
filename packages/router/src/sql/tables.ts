import { Cursor, isName, type Token } from '@railswitch/mysql';
import { fromWire } from '../protocol/index.ts';

/** A place where a statement names a table, view or routine. */
export interface TableRef {
  name: string;
  qualifier: string | undefined;
  /** The indexes of its first token, which is the qualifier if there is one, and of the token after its last. */
  start: number;
  end: number;
  alias: string | undefined;
  /** Whether it stands in parentheses: in a subquery, most often. */
  nested: boolean;
}

const words = (text: string) => new Set(text.split(' '));
const endsTableList = words(
  'WHERE GROUP HAVING ORDER LIMIT WINDOW UNION EXCEPT INTERSECT INTO FOR LOCK SET VALUES DUPLICATE',
);
const noAlias = new Set([
  ...endsTableList,
  ...words(
    'JOIN INNER CROSS LEFT RIGHT NATURAL STRAIGHT_JOIN ON USING USE FORCE IGNORE PARTITION SELECT VALUE WITH TABLE',
  ),
]);
const beforeTable = words('LOW_PRIORITY HIGH_PRIORITY DELAYED QUICK IGNORE INTO IF NOT EXISTS LATERAL TABLE');
const listsTables = words('DROP LOCK ANALYZE CHECK CHECKSUM OPTIMIZE REPAIR FLUSH RENAME');
const namesTableNext = words('TRUNCATE CALL HANDLER DESC DESCRIBE EXPLAIN');
const startsQuery = words('SELECT WITH UPDATE DELETE INSERT REPLACE VALUES ANALYZE FORMAT FOR (');

/** What is known inside one pair of parentheses. */
interface Level {
  /** Only in a query does FROM bring tables; it does not in `EXTRACT(DAY FROM x)`. */
  query: boolean;
  inList: boolean;
  with?: { recursive: boolean; defining: string | undefined };
  /** The common table expressions whose names are visible until it closes. */
  defined: string[];
}

/** Every table that a statement names. Common table expressions are not tables. */
export function findTables(tokens: Token[]): TableRef[] {
  const verb = tokens[0]?.keyword ?? '';
  const isDdl = verb === 'CREATE' || verb === 'ALTER' || verb === 'DROP';
  const outer: Level[] = [];
  let level: Level = { query: false, inList: false, defined: [] };
  const commonTables = new Map<string, number>();
  const define = (name: string) => {
    level.defined.push(name);
    commonTables.set(name, (commonTables.get(name) ?? 0) + 1);
  };
  let tables: TableRef[] = [];
  let expected = false;
  let onNamesTable = false;

  for (let at = 0; at < tokens.length; at++) {
    const keyword = tokens[at - 1]?.keyword === '.' ? '' : (tokens[at]?.keyword ?? '');
    const [before = '', after = ''] = [tokens[at - 1]?.keyword, tokens[at + 1]?.keyword];
    if (keyword === '(') {
      outer.push(level);
      level = { query: false, inList: expected, defined: [] };
    } else if (keyword === ')') {
      for (const name of level.defined.splice(0)) commonTables.set(name, (commonTables.get(name) ?? 1) - 1);
      level = outer.pop() ?? level;
      expected = false;
      if (level.with?.defining && after !== 'AS') define(level.with.defining);
    } else if (keyword === 'WITH' && after !== 'ROLLUP' && after !== 'CHECK' && after !== 'PARSER') {
      level.with = { recursive: after === 'RECURSIVE', defining: undefined };
      expected = level.inList = false;
    } else if (
      level.with &&
      (before === 'WITH' || before === 'RECURSIVE' || before === ',') &&
      keyword !== 'RECURSIVE'
    ) {
      level.with.defining = fromWire(tokens[at]?.value ?? '');
      if (level.with.recursive) define(level.with.defining);
    } else if (keyword === 'SELECT' || (keyword === 'DELETE' && before !== 'ON' && !isDdl)) {
      level = { query: true, inList: false, defined: level.defined };
      expected = false;
    } else if (expected && beforeTable.has(keyword)) continue;
    else if (expected && keyword !== 'VALUES') {
      expected = false;
      const table =
        keyword === 'DUAL' || keyword === 'JSON_TABLE' ? undefined : readTable(tokens, at, outer.length > 0);
      if (!table) continue;
      if (table.qualifier !== undefined || !commonTables.get(table.name)) tables.push(table);
      at = table.end - 1;
    } else if (keyword === 'FOR' && (before === 'INDEX' || before === 'KEY')) at++;
    else if (keyword === 'FROM') expected = level.inList = level.query;
    else if (keyword === ',' || keyword === 'JOIN' || keyword === 'STRAIGHT_JOIN') expected = level.inList;
    else if (keyword === 'USING' && verb === 'DELETE' && outer.length === 0 && after !== '(') {
      // What came before were the aliases of the tables to delete from.
      tables = [];
      expected = true;
    } else if (keyword === 'UPDATE' && !isDdl && before !== 'FOR' && before !== 'KEY') {
      level.with = undefined;
      expected = level.inList = true;
    } else if (keyword === 'INSERT' || keyword === 'REPLACE') expected = after !== '(' && !isDdl && verb !== 'LOAD';
    else if (keyword === 'TABLE' || (keyword === 'TABLES' && at === 1) || (keyword === 'VIEW' && isDdl)) {
      expected = after !== 'WITH';
      level.inList = listsTables.has(verb);
    } else if (at === 0) expected = namesTableNext.has(verb) && !startsQuery.has(after);
    else if (isDdl && tables.length === 0 && (keyword === 'INDEX' || keyword === 'TRIGGER')) onNamesTable = true;
    else if (keyword === 'ON' && onNamesTable) [expected, onNamesTable] = [true, false];
    else if (keyword === 'REFERENCES') expected = isDdl;
    else if (keyword === 'LIKE') expected = verb === 'CREATE' && at - (tables[0]?.end ?? 0) <= 1;
    else if (endsTableList.has(keyword)) expected = level.inList = false;
  }
  return tables;
}

export function readTable(tokens: Token[], start: number, nested = false): TableRef | undefined {
  const cursor = new Cursor(tokens);
  cursor.position = start;
  const name = cursor.tableName('');
  if (!name) return undefined;
  const end = cursor.position;
  if (cursor.take('PARTITION')) cursor.group();
  const alias = cursor.take('AS') || !noAlias.has(cursor.keyword) ? cursor.name() : null;
  const qualifier = end - start > 1 ? fromWire(name.database) : undefined;
  return {
    name: fromWire(name.table),
    qualifier,
    start,
    end,
    alias: alias === null ? undefined : fromWire(alias),
    nested,
  };
}

/** Names that are no tables of the statement but whose qualifier may be a keyspace: `shop.t.column`, `shop.f()`, `f()`. */
export function findMentions(tokens: Token[], tables: TableRef[]): TableRef[] {
  const starts = new Set(tables.map(({ start }) => start));
  return tokens.flatMap((token, at) => {
    if (!isName(token) || starts.has(at) || tokens[at - 1]?.keyword === '.') return [];
    const qualified = tokens[at + 1]?.keyword === '.';
    const follower = tokens[at + (qualified ? 3 : 1)]?.keyword;
    const renamed = qualified && tokens[at - 1]?.keyword === 'TO';
    const mentioned = qualified
      ? follower === '.' || follower === '(' || renamed
      : follower === '(' && tables.length === 0;
    return (mentioned && readTable(tokens, at)) || [];
  });
}
