import { quoteId, quoteTable, quoteText } from '../connection/quote.ts';
import type { Session } from '../connection/session.ts';
import { RESTORE_TEXT_SETTINGS } from '../connection/settings.ts';
import { among, select, show } from './query.ts';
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
}

const HEADER = /^(?:`[^`]*`|"[^"]*"|[^`"])*? FOR EACH ROW /;

/** The information schema's copy of a body has lost its escapes and charset introducers. */
async function withExactBody(session: Session, trigger: Trigger): Promise<Trigger[]> {
  // Our own guards come by the thousand and are never made again from what is read here.
  if (trigger.name.startsWith('_rs_') && trigger.body.includes('@railswitch')) return [trigger];
  const rows = await show(session, `CREATE TRIGGER ${quoteId(trigger.database)}.${quoteId(trigger.name)}`);
  return rows.map((row) => ({ ...trigger, body: String(row[2]).replace(HEADER, '').replace(/\s*;$/, '') }));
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
  return (await Promise.all(triggers.map((trigger) => withExactBody(session, trigger)))).flat();
}

/** Statements for `Session.script` that create the trigger under the settings it was first created with. */
export function createTriggerSql(trigger: Trigger): string[] {
  const { database, name, timing, event, body, definer, sqlMode, collation } = trigger;
  const at = definer.lastIndexOf('@');
  const account = `${quoteId(definer.slice(0, at))}@${quoteId(definer.slice(at + 1))}`;
  const create = `CREATE DEFINER = ${account} TRIGGER ${quoteId(database)}.${quoteId(name)} ${timing} ${event} ON ${quoteTable(trigger)} FOR EACH ROW ${body}`;
  // We send UTF-8. Literals are converted to the collation's charset, so they keep their meaning.
  const charset = trigger.charset.startsWith('utf8') || /^\p{ASCII}*$/u.test(create) ? trigger.charset : 'utf8mb4';
  const settings = `character_set_client = ${quoteText(charset)}, collation_connection = ${quoteText(collation)}`;
  return [`SET ${settings}, sql_mode = ${quoteText(sqlMode)}`, create, RESTORE_TEXT_SETTINGS];
}
