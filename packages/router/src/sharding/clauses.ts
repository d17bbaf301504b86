import { isName, type Token } from '@railswitch/mysql';
import { fromWire } from '../protocol/index.ts';

/** A run of tokens that starts with a keyword outside all parentheses. */
export interface Clause {
  keyword: string;
  /** The index of that keyword in the statement. */
  start: number;
  body: Token[];
}

/** Splits at the tokens outside parentheses and CASE expressions that `isSeparator` picks. */
export function splitAt(tokens: Token[], isSeparator: (keyword: string, at: number) => boolean): Clause[] {
  let clause: Clause = { keyword: '', start: -1, body: [] };
  const clauses = [clause];
  let [parentheses, cases] = [0, 0];
  tokens.forEach((token, at) => {
    const keyword = tokens[at - 1]?.keyword === '.' ? '' : token.keyword;
    if (keyword === '(' || keyword === ')') parentheses += keyword === '(' ? 1 : -1;
    else if (parentheses === 0 && keyword === 'CASE') cases++;
    else if (parentheses === 0 && keyword === 'END' && cases > 0) cases--;
    if (parentheses + cases === 0 && isSeparator(keyword, at))
      clauses.push((clause = { keyword, start: at, body: [] }));
    else clause.body.push(token);
  });
  return clauses;
}

const clauseKeywords = new Set(
  'SELECT FROM JOIN STRAIGHT_JOIN LEFT RIGHT INNER CROSS NATURAL ON USING SET WHERE GROUP HAVING WINDOW ORDER LIMIT INTO FOR LOCK UNION EXCEPT INTERSECT'.split(
    ' ',
  ),
);

export const clausesOf = (tokens: Token[]) =>
  splitAt(tokens, (keyword, at) => {
    const isFunction = (keyword === 'LEFT' || keyword === 'RIGHT') && tokens[at + 1]?.keyword === '(';
    const isModifier = keyword === 'STRAIGHT_JOIN' && tokens[at - 1]?.keyword === 'SELECT';
    const inIndexHint = [1, 2].some(
      (back) => tokens[at - back + 1]?.keyword === 'FOR' && /^(INDEX|KEY)$/.test(tokens[at - back]?.keyword ?? ''),
    );
    return clauseKeywords.has(keyword) && !isFunction && !isModifier && !inIndexHint;
  });

/** What is between the parentheses, if one pair encloses all of the tokens. */
export function enclosed(tokens: Token[]): Token[] | undefined {
  if (tokens[0]?.keyword !== '(') return undefined;
  let depth = 0;
  const close = tokens.findIndex(({ keyword }) => (depth += keyword === '(' ? 1 : keyword === ')' ? -1 : 0) === 0);
  return close === tokens.length - 1 ? tokens.slice(1, -1) : undefined;
}

/** The conditions that must all hold for this one to hold. */
export function conjuncts(condition: Token[], depth = 0): Token[][] {
  if (depth > 50 || splitAt(condition, (keyword) => /^(OR|XOR|\|\||:=)$/.test(keyword)).length > 1) return [];
  let betweens = 0;
  const parts = splitAt(condition, (keyword) => {
    if (keyword === 'BETWEEN') betweens++;
    else if (keyword === 'AND' && betweens > 0) betweens--;
    else return keyword === 'AND' || keyword === '&&';
    return false;
  });
  return parts.flatMap(({ body }) => {
    const inner = enclosed(body);
    return inner ? conjuncts(inner, depth + 1) : [body];
  });
}

/** Reads `c`, `t.c` or `db.t.c`, if the tokens are that and no more. */
export function columnName(tokens: Token[]): { table: string | undefined; column: string } | undefined {
  const wellFormed =
    tokens.length <= 5 &&
    tokens.length % 2 === 1 &&
    tokens.every((token, at) => (at % 2 ? token.keyword === '.' : isName(token)));
  const [column, table] = [tokens.at(-1), tokens.at(-3)];
  return wellFormed && column ? { table: table && fromWire(table.value), column: fromWire(column.value) } : undefined;
}
