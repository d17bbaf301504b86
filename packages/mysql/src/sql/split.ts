import { type Dialect, type Token, tokenize } from './tokenize.ts';

/** Splits at each separator outside parentheses. Parts may be empty. */
export function splitTokens(tokens: Token[], separator: ',' | ';'): Token[][] {
  let part: Token[] = [];
  const parts = [part];
  let depth = 0;
  for (const token of tokens) {
    if (token.keyword === '(') depth++;
    else if (token.keyword === ')') depth--;
    // A semicolon ends a statement even when a parenthesis was left open.
    if (token.keyword === separator && (depth === 0 || separator === ';')) parts.push((part = []));
    else part.push(token);
  }
  return parts;
}

/** The statements of a script as written, without their semicolons. Those with nothing but comments are left out. */
export function splitStatements(text: string, dialect?: Dialect): string[] {
  const statements: string[] = [];
  let start = 0;
  let empty = true;
  for (const token of tokenize(text, dialect)) {
    if (token.keyword === ';') {
      if (!empty) statements.push(text.slice(start, token.start).trim());
      start = token.end;
    }
    empty = token.keyword === ';';
  }
  if (!empty) statements.push(text.slice(start).trim());
  return statements;
}
