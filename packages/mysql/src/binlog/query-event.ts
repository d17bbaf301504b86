import iconv from 'iconv-lite';
import mysql from 'mysql2';
import { Cursor } from './cursor.ts';

const begin = Buffer.from('BEGIN');
const charsetVariable = 4;
/** The sizes of the status variables that MySQL writes before the character set, but for the catalog's name. */
const variableSizes: Record<number, number> = { 0: 4, 1: 8, 3: 4 };
/** Where MySQL means something else by a name than iconv does. Names in the last four can only be matched in ASCII. */
const encodings: Record<string, string> = {
  latin1: 'cp1252',
  binary: 'utf8',
  eucjpms: 'eucjp',
  dec8: 'latin1',
  swe7: 'latin1',
  keybcs2: 'latin1',
  geostd8: 'latin1',
};

/** A statement is logged in the character set in which its client sent it. */
function clientEncoding(variables: Cursor): string {
  for (let code = variables.byte(); code !== charsetVariable; code = variables.byte()) {
    variables.skip(variableSizes[code] ?? variables.byte());
  }
  const name = mysql.CharsetToEncoding[variables.uint(2)] ?? 'utf8';
  return encodings[name] ?? name;
}

/** Null for the BEGIN that starts nearly every transaction. `extraHeader` is the size of what a LOAD DATA event adds. */
export function readQuery(event: Cursor, extraHeader: number): { database: string; sql: string } | null {
  event.skip(8);
  const databaseSize = event.byte();
  event.skip(2);
  const variablesSize = event.uint(2);
  event.skip(extraHeader);
  const variablesAt = event.skip(variablesSize);
  const databaseAt = event.skip(databaseSize + 1);
  if (event.end - event.at === begin.length && event.startsWith(begin)) return null;
  return {
    database: event.bytes.toString('utf8', databaseAt, databaseAt + databaseSize),
    sql: iconv.decode(
      event.take(event.end - event.at),
      clientEncoding(new Cursor(event.bytes, variablesAt, databaseAt)),
    ),
  };
}
