import { Problem } from '@railswitch/contract';
import { Cursor, type Dialect, quoteId, splitTokens, type Token, tokenize } from '@railswitch/mysql';
import { Reader, type Scope, SUPPORTED } from './reader.ts';
import { withoutDownSections } from './sections.ts';
import type { Statement } from './statement.ts';

export interface Migration {
  statements: Statement[];
  /** What was left out, in words. */
  ignored: string[];
}

const MAX_STATEMENTS = 500;

/** Reads SQL as people keep it in migration files, and refuses whatever is not a change to a table of the keyspace. */
export function readMigration(sql: string, scope: Scope): Migration {
  const text = sql.replaceAll(/\r\n?/g, '\n');
  const reader = new Reader(scope);
  const all = tokenize(text, { ...scope.dialect, anySpace: true });
  const wanted = withoutDownSections(text, all);
  if (wanted.length < all.length) reader.ignored.add('The Down section is left out. To undo the change, revert it.');
  let line = 1;
  let counted = 0;
  for (const tokens of splitTokens(wanted, ';')) {
    if (!tokens[0]) continue;
    for (; counted < tokens[0].start; counted++) if (text[counted] === '\n') line++;
    reader.read(new Cursor(tokens.map((token) => inDefaultDialect(token, scope.dialect))), line);
    if (reader.statements.length > MAX_STATEMENTS) {
      throw new Problem(
        'too-large',
        `The SQL has more than ${MAX_STATEMENTS} statements. Split it into several changes.`,
      );
    }
  }
  const { statements, ignored } = reader;
  if (statements.length === 0)
    throw new Problem('invalid-sql', ['The SQL changes no table.', ...ignored, SUPPORTED].join(' '));
  return { statements, ignored: [...ignored] };
}

/** Statements are stored and run in one dialect, whichever the server's own is. */
function inDefaultDialect(token: Token, dialect: Dialect): Token {
  if (token.type === 'quoted') return { ...token, text: quoteId(token.value) };
  if (token.type !== 'string' || !dialect.noBackslashEscapes) return token;
  return { ...token, text: token.text.replaceAll('\\', '\\\\') };
}
