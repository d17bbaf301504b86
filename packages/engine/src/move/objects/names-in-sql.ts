import { dialectOf, isName, quoteId, type Token, tokenize } from '@railswitch/mysql';

/** The SQL of a view, routine, event or trigger, with the mode under which it is read. */
export interface Source {
  sql: string;
  sqlMode: string;
}

/** The names that move. `fold` gives one spelling of those that the source takes for the same table or database. */
export interface Moved {
  has(name: string): boolean;
  fold(name: string): string;
}

const CLAUSE = /^(SELECT|FROM|UPDATE|SET|WHERE|BY|HAVING|VALUES|RETURN|CALL|DO|;)$/;
const INTRODUCERS = new Set([
  'FROM',
  'JOIN',
  'INTO',
  'UPDATE',
  'INSERT',
  'REPLACE',
  'IGNORE',
  'CALL',
  'TABLE',
  'TRUNCATE',
]);
const tokensOf = ({ sql, sqlMode }: Source) => tokenize(sql, dialectOf(sqlMode, Infinity));
const named = (token: Token | undefined): token is Token =>
  token !== undefined && token.type !== 'string' && isName(token);

/** Whether the name that starts here stands where a table does. */
function startsTable(tokens: Token[], at: number): boolean {
  const clause = tokens.findLastIndex((token, index) => index < at && CLAUSE.test(token.keyword));
  if (tokens[clause - 1]?.keyword === 'KEY') return false;
  const before = tokens.findLast(({ keyword }, index) => index < at && keyword !== '(')?.keyword ?? '';
  if (before !== ',') return INTRODUCERS.has(before);
  const depth = tokens
    .slice(clause, at)
    .reduce((sum, { keyword }) => sum + Number(keyword === '(') - Number(keyword === ')'), 0);
  return depth <= 0 && /FROM|UPDATE/.test(tokens[clause]?.keyword ?? '');
}

/** The tables that the SQL spells otherwise than in lower case. */
export function capitalized(source: Source, tables: Set<string>): string[] {
  const tokens = tokensOf(source);
  const found = tokens.filter(
    ({ value }, at) =>
      named(tokens[at]) &&
      !tables.has(value) &&
      tables.has(value.toLowerCase()) &&
      (tokens[at + 1]?.keyword === '.' || startsTable(tokens, tokens[at - 1]?.keyword === '.' ? at - 2 : at)),
  );
  return found.map(({ value }) => value);
}

/** Whether the SQL prepares statements, and has a string that names the database. Nothing can rewrite those safely. */
export function preparesWith(source: Source, database: string): boolean {
  const tokens = tokensOf(source);
  const names = ({ type, value }: Token) =>
    type === 'string' &&
    tokenize(value).some((token, at, all) => token.value === database && all[at + 1]?.keyword === '.');
  return tokens.some(({ keyword }) => keyword === 'PREPARE') && tokens.some(names);
}

/**
 * The names that stand where a table or routine can, unqualified or in `database`. It may hold a few others, such as
 * built-in functions, and misses unqualified tables that are joined by a comma.
 */
export function mentions(source: Source, database: string): Set<string> {
  const tokens = tokensOf(source);
  const found = tokens.filter((token, at) => {
    if (!named(token)) return false;
    if (tokens[at - 1]?.keyword === '.') return tokens[at - 2]?.value === database;
    if (tokens[at + 1]?.keyword === '.') return false;
    let before = at - 1;
    while (tokens[before]?.keyword === '(') before--;
    const assigns = tokens[at + 1]?.keyword === '=';
    return tokens[at + 1]?.keyword === '(' || (INTRODUCERS.has(tokens[before]?.keyword ?? '') && !assigns);
  });
  return new Set(found.map(({ value }) => value));
}

/** Where the SQL names something that moves together with its database, names the new database instead. */
export function requalify(source: Source, from: string, to: string, moved: Moved): string {
  if (from === to) return source.sql;
  const tokens = tokensOf(source);
  const isDatabase = (token: Token) => named(token) && moved.fold(token.value) === moved.fold(from);
  // Where a table or an alias has the database's name too, `shop.orders` may be its column.
  const ambiguous = tokens.some(
    (token, at) => isDatabase(token) && (tokens[at + 1]?.keyword !== '.' || tokens[at - 1]?.keyword === '.'),
  );
  let [sql, copied] = ['', 0];
  for (const [at, token] of tokens.entries()) {
    const qualifies = tokens[at - 1]?.keyword !== '.' && tokens[at + 1]?.keyword === '.';
    if (!qualifies || !isDatabase(token) || !moved.has(tokens[at + 2]?.value ?? '')) continue;
    if (ambiguous && !/^[.(]$/.test(tokens[at + 3]?.keyword ?? '') && !startsTable(tokens, at)) continue;
    // A bare name stays bare, so that the way back gives the text that was written.
    sql +=
      source.sql.slice(copied, token.start) + (token.type === 'word' && /^[a-z_]\w*$/i.test(to) ? to : quoteId(to));
    copied = token.end;
  }
  return sql + source.sql.slice(copied);
}
