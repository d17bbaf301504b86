import { isAscii, isUtf8 } from 'node:buffer';
import { cellBytes, cellEnd } from '../connection/packets.ts';
import { quoteTable } from '../connection/quote.ts';
import type { Session } from '../connection/session.ts';
import { type Dialect, dialectOf, type Token, tokenize } from '../sql/tokenize.ts';
import type { TableName } from './table.ts';

/** The CREATE statement of a trigger, view, routine or event, and the settings that it was first run under. */
export interface Creation {
  /** Empty if the account may not see it. */
  sql: string;
  sqlMode: string;
  timeZone: string;
  charset: string;
  collation: string;
  /** Null for a view, which does not depend on it. */
  databaseCollation: string | null;
  /** UTF-8 cannot carry some literal, so running `sql` would not give the same object. */
  garbled: boolean;
}

const CREATION = /^(Create |SQL Original)/;

/** Read as bytes, since converting a definition turns whatever its supposed charset lacks into question marks. */
async function showBytes({ wire }: Session, what: string): Promise<{ printed: Buffer; more: Record<string, string> }> {
  const names: string[] = [];
  const more: Record<string, string> = {};
  let printed = Buffer.alloc(0);
  const onRow = (row: Buffer, at: number) => {
    for (const name of names) {
      const cell = Buffer.from(cellBytes(row, at) ?? []);
      if (CREATION.test(name)) printed = cell;
      else more[name] = cell.toString();
      at = cellEnd(row, at);
    }
  };
  await Promise.all([
    wire.ensure('SET character_set_results = binary'),
    wire.query(`SHOW CREATE ${what}`, { onColumn: (name) => names.push(name), onRow }),
    wire.ensure('SET character_set_results = utf8mb4'),
  ]);
  return { printed, more };
}

const namesCharset = (token: Token | undefined) => token?.type === 'word' && token.text.startsWith('_');

/** A literal is printed in its own charset. Those that name it, and that UTF-8 cannot carry, are spelled in hex. */
function fromUtf8(printed: Buffer, dialect?: Dialect): { sql: string; garbled: boolean } {
  if (isUtf8(printed)) return { sql: printed.toString(), garbled: false };
  const tokens = tokenize(printed.toString('latin1'), dialect);
  let [sql, copied, garbled] = ['', 0, false];
  for (const [at, { type, value, start, end }] of tokens.entries()) {
    if (isUtf8(printed.subarray(start, end))) continue;
    garbled ||= type !== 'string' || !namesCharset(tokens[at - 1]);
    const hex = Buffer.from(value, 'latin1').toString('hex').toUpperCase();
    sql += `${printed.toString('utf8', copied, start)} 0x${hex} `;
    copied = end;
  }
  return { sql: sql + printed.toString('utf8', copied), garbled };
}

/** MySQL converts plain literals back when the text is run, but takes the bytes of those that name a charset as sent. */
async function fromCharset(session: Session, printed: Buffer, charset: string, dialect: Dialect) {
  const [[text, same] = []] = await session.rows(`
    SELECT CONVERT(sent USING utf8mb4), HEX(CONVERT(CONVERT(sent USING utf8mb4) USING ${charset})) = HEX(sent)
    FROM (SELECT CONVERT(x'${printed.toString('hex')}' USING ${charset}) sent) definition`);
  const sql = text ?? printed.toString();
  const tokens = tokenize(sql, dialect);
  const recoded = tokens.some(
    (token, at) => token.type === 'string' && namesCharset(tokens[at - 1]) && !isAscii(Buffer.from(token.text)),
  );
  return { sql, garbled: same !== '1' || recoded };
}

/** ENUM and SET labels, and some defaults, are printed inexactly even so. */
export async function showCreateTable(session: Session, name: TableName): Promise<string> {
  return fromUtf8((await showBytes(session, `TABLE ${quoteTable(name)}`)).printed).sql;
}

/** `what` is the kind of object and its quoted name. */
export async function showCreation(session: Session, what: string): Promise<Creation> {
  const { printed, more } = await showBytes(session, what);
  const { character_set_client: charset = 'utf8mb4', sql_mode: sqlMode = '' } = more;
  const dialect = dialectOf(sqlMode, session.version);
  const { sql, garbled } =
    /^(utf8|binary)/.test(charset) || isAscii(printed)
      ? fromUtf8(printed, dialect)
      : await fromCharset(session, printed, charset, dialect);
  return {
    // MySQL keeps the semicolon that came between this and a client's next statement.
    sql: sql.replace(/\s*;$/, ''),
    sqlMode,
    timeZone: more.time_zone ?? '+00:00',
    charset,
    collation: more.collation_connection ?? 'utf8mb4_0900_ai_ci',
    databaseCollation: more['Database Collation'] ?? null,
    garbled,
  };
}

/** The client charset for running `sql`, which we send as UTF-8. Literals still take the collation's charset. */
export const charsetFor = (sql: string, original: string): string =>
  original.startsWith('utf8') || isAscii(Buffer.from(sql)) ? original : 'utf8mb4';
