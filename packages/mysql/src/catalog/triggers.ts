import { Problem } from '@railswitch/contract';
import { quoteId, quoteTable, quoteText } from '../connection/quote.ts';
import type { Session } from '../connection/session.ts';
import { RESTORE_TEXT_SETTINGS } from '../connection/settings.ts';
import { readCollation, withCollation } from './database-collation.ts';
import { among, ifDropped, select } from './query.ts';
import { charsetFor, showCreation } from './show-create.ts';
import type { TableName } from './table.ts';

export interface Trigger extends TableName {
  name: string;
  timing: 'BEFORE' | 'AFTER';
  event: 'INSERT' | 'UPDATE' | 'DELETE';
  body: string;
  /** `user@host`, unquoted. */
  definer: string;
  sqlMode: string;
  charset: string;
  collation: string;
  /** The body is not exact, so the trigger cannot be made again. */
  garbled?: true;
}

const HEADER = /^(?:`[^`]*`|"[^"]*"|[^`"])*? FOR EACH ROW /;

/** Our own guards come by the thousand and are never made again from what is read here. */
const isGuard = ({ name, body }: Trigger) => name.startsWith('_rs_') && body.includes('@railswitch');

/** The information schema's copy of a body has lost its escapes and charset introducers. */
function withExactBody(session: Session, trigger: Trigger, presentCollation: string | null): Promise<Trigger[]> {
  const shown = showCreation(session, `TRIGGER ${quoteId(trigger.database)}.${quoteId(trigger.name)}`);
  return shown.then(({ sql, sqlMode, databaseCollation, garbled }) => {
    const written = sql.replace(HEADER, '');
    const body = databaseCollation === presentCollation ? written : withCollation(written, sqlMode, databaseCollation!);
    return [{ ...trigger, body, ...(garbled && { garbled }) }];
  }, ifDropped);
}

/** In firing order, which creating them one after another keeps. */
export async function readTriggers(session: Session, database: string, tables?: string[]): Promise<Trigger[]> {
  const fields = {
    database: 'EVENT_OBJECT_SCHEMA',
    table: 'EVENT_OBJECT_TABLE',
    name: 'TRIGGER_NAME',
    timing: 'ACTION_TIMING',
    event: 'EVENT_MANIPULATION',
    body: 'ACTION_STATEMENT',
    definer: 'DEFINER',
    sqlMode: 'SQL_MODE',
    charset: 'CHARACTER_SET_CLIENT',
    collation: 'COLLATION_CONNECTION',
  };
  const where = `${among(fields.database, [database])} AND ${among(fields.table, tables)}`;
  const order = `${fields.table}, ${fields.timing}, ${fields.event}, ACTION_ORDER`;
  const triggers = (await select(session, fields, `TRIGGERS WHERE ${where} ORDER BY ${order}`)) as Trigger[];
  if (triggers.every(isGuard)) return triggers;
  const collation = await readCollation(session, database);
  const exact = triggers.map(async (each) => (isGuard(each) ? [each] : withExactBody(session, each, collation)));
  return (await Promise.all(exact)).flat();
}

/** Statements for `Session.script` that create the trigger under the settings it was first created with. */
export function createTriggerSql(trigger: Trigger): string[] {
  const { database, name, timing, event, body, definer, sqlMode, collation } = trigger;
  if (trigger.garbled) {
    const detail = `Trigger ${name} has a literal that cannot be written exactly in UTF-8.`;
    throw new Problem('preflight-failed', `${detail} Create it again from a utf8mb4 client, with raw bytes in hex.`);
  }
  const at = definer.lastIndexOf('@');
  const account = `${quoteId(definer.slice(0, at))}@${quoteId(definer.slice(at + 1))}`;
  const create = `CREATE DEFINER = ${account} TRIGGER ${quoteId(database)}.${quoteId(name)} ${timing} ${event} ON ${quoteTable(trigger)} FOR EACH ROW ${body}`;
  const charset = charsetFor(create, trigger.charset);
  const settings = `character_set_client = ${quoteText(charset)}, collation_connection = ${quoteText(collation)}`;
  return [`SET ${settings}, sql_mode = ${quoteText(sqlMode)}`, create, RESTORE_TEXT_SETTINGS];
}
