import { quoteId, quoteText } from '../connection/quote.ts';
import type { Session } from '../connection/session.ts';
import { Cursor } from '../sql/cursor.ts';
import { splitTokens } from '../sql/split.ts';
import { dialectOf, type Token, tokenize } from '../sql/tokenize.ts';

const TEXT_TYPE = /^(CHAR|CHARACTER|VARCHAR|VARCHARACTER|(TINY|MEDIUM|LONG)?TEXT|LONG|ENUM|SET)$/;
const OWN_CHARSET = /^(CHARSET|CHARACTER|CHAR|COLLATE|ASCII|UNICODE|BYTE|VARBINARY)$/;

/** Null if the database does not exist. */
export const readCollation = (session: Session, database: string) =>
  session.value(
    `SELECT default_collation_name FROM information_schema.schemata WHERE schema_name = ${quoteText(database)}`,
  );

/** The last token of the type that the cursor stands at, if that is text without a charset. */
function bareText(cursor: Cursor): Token[] {
  if (!TEXT_TYPE.test(cursor.keyword)) return [];
  cursor.position++;
  while (cursor.takeAny('VARCHAR', 'VARYING'));
  cursor.group();
  cursor.take('BINARY');
  return OWN_CHARSET.test(cursor.keyword) ? [] : [cursor.tokens[cursor.position - 1]!];
}

/**
 * Where the types end of the parameters and variables that name no charset. They have the collation that the database
 * had when the trigger, routine or event was created.
 */
export function inheritingTypes(sql: string, sqlMode: string): Token[] {
  const cursor = new Cursor(tokenize(sql, dialectOf(sqlMode, Infinity)));
  const found: Token[] = [];
  const isRoutine = cursor.take('CREATE') && (cursor.seek('PROCEDURE') || cursor.seek('FUNCTION'));
  for (const tokens of isRoutine && cursor.name() ? splitTokens(cursor.group() ?? [], ',') : []) {
    const parameter = new Cursor(tokens);
    parameter.takeAny('IN', 'OUT', 'INOUT');
    parameter.name();
    found.push(...bareText(parameter));
  }
  while (cursor.seek('DECLARE')) {
    while (cursor.name() && cursor.take(','));
    found.push(...bareText(cursor));
  }
  return found;
}

/** Spells out an inherited collation, so that the SQL means the same in a database that has another. */
export function withCollation(sql: string, sqlMode: string, collation: string): string {
  const [charset] = collation.split('_');
  const clause = ` CHARSET ${charset} COLLATE ${quoteId(collation)}`;
  // BINARY counts only beside a charset.
  return inheritingTypes(sql, sqlMode).reduceRight(
    (text, { keyword, start, end }) => text.slice(0, keyword === 'BINARY' ? start : end) + clause + text.slice(end),
    sql,
  );
}
