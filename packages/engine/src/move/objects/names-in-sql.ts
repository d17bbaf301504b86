import { dialectOf, isName, quoteId, type Token, tokenize } from '@railswitch/mysql';

/** The SQL of a view, routine, event or trigger, with the mode under which it is read. */
export interface Source {
  sql: string;
  sqlMode: string;
}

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
export function requalify(source: Source, from: string, to: string, moved: Set<string>): string {
  if (from === to) return source.sql;
  const tokens = tokensOf(source);
  let [sql, copied] = ['', 0];
  for (const [at, token] of tokens.entries()) {
    const qualifies = tokens[at - 1]?.keyword !== '.' && tokens[at + 1]?.keyword === '.';
    if (!qualifies || !named(token) || token.value !== from || !moved.has(tokens[at + 2]?.value ?? '')) continue;
    // A bare name stays bare, so that the way back gives the text that was written.
    sql +=
      source.sql.slice(copied, token.start) + (token.type === 'word' && /^[a-z_]\w*$/i.test(to) ? to : quoteId(to));
    copied = token.end;
  }
  return sql + source.sql.slice(copied);
}
