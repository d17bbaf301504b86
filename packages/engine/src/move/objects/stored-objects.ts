import type { Shard } from '@railswitch/contract';
import { quoteId, quoteText, type Session, tokenize } from '@railswitch/mysql';
import type { Connected, ObjectName } from '../facts.ts';

/** A view, routine or event with all that creating it again takes. An event's SQL always says DISABLE. */
export interface Definition extends ObjectName {
  sql: string;
  sqlMode: string;
  timeZone: string;
  charset: string;
  collation: string;
  enabled: boolean;
}

const EVENT_STATUS = /( ON COMPLETION (?:NOT )?PRESERVE) (ENABLE|DISABLE(?: ON \w+)?)/;
const DEFINER = /DEFINER=((?:`[^`]*`|"[^"]*")+)@((?:`[^`]*`|"[^"]*")+)/;

/** As `user@host`. None if the definition is hidden. */
export function definerOf({ sql }: Definition): string[] {
  const parts = DEFINER.exec(sql)?.slice(1);
  return parts ? [parts.map((quoted) => tokenize(quoted)[0]?.value).join('@')] : [];
}

export const label = ({ type, name }: ObjectName) => `${type.toLowerCase()} ${name}`;
export const among = (objects: ObjectName[]) => {
  const labels = new Set(objects.map(label));
  return (object: ObjectName) => labels.has(label(object));
};

export async function listObjects(session: Session, database: string): Promise<ObjectName[]> {
  const name = quoteText(database);
  const text = (column: string) => `CONVERT(${column} USING utf8mb4) COLLATE utf8mb4_bin`;
  const rows = await session.rows(`
    SELECT ${text('routine_type')}, ${text('routine_name')} FROM information_schema.routines WHERE routine_schema = ${name}
    UNION ALL SELECT 'VIEW', ${text('table_name')} FROM information_schema.views WHERE table_schema = ${name}
    UNION ALL SELECT 'EVENT', ${text('event_name')} FROM information_schema.events WHERE event_schema = ${name}
    ORDER BY 1, 2`);
  return rows.map(([type, object]) => ({ type: type as ObjectName['type'], name: String(object) }));
}

/** The views, routines and events of one shard, over a connection whose default database is the shard's. */
export class ShardObjects {
  private readonly session: Session;
  private readonly database: string;

  /** The connection is not a pooled one, as its settings change. */
  static async use<T>(context: Connected, shard: Shard, work: (objects: ShardObjects) => Promise<T>): Promise<T> {
    const session = await context.sessions.open(shard.primary);
    try {
      return await work(new ShardObjects(session, shard.database));
    } finally {
      session.destroy();
    }
  }

  private constructor(session: Session, database: string) {
    this.session = session;
    this.database = database;
  }

  /** A definition that the account may not see has empty SQL. */
  async read(wanted: (object: ObjectName) => boolean = () => true): Promise<Definition[]> {
    const objects = (await listObjects(this.session, this.database)).filter(wanted);
    if (objects.length > 0) await this.session.run(`USE ${quoteId(this.database)}`);
    return Promise.all(objects.map((object) => this.show(object)));
  }

  private async show({ type, name }: ObjectName): Promise<Definition> {
    const [row = {}] = await this.session.records(`SHOW CREATE ${type} ${quoteId(name)}`);
    const shown = Object.entries(row).find(([column]) => column.startsWith('Create '))?.[1] ?? '';
    // MySQL keeps the semicolon that came between this and a client's next statement.
    const sql = shown.replace(/\s*;$/, '');
    return {
      type,
      name,
      sql: type === 'EVENT' ? sql.replace(EVENT_STATUS, '$1 DISABLE') : sql,
      sqlMode: row.sql_mode ?? '',
      timeZone: row.time_zone ?? '+00:00',
      charset: row.character_set_client ?? 'utf8mb4',
      collation: row.collation_connection ?? 'utf8mb4_0900_ai_ci',
      enabled: type === 'EVENT' && EVENT_STATUS.exec(sql)?.[2] === 'ENABLE',
    };
  }

  /** Creates or replaces it, under the settings that it was first created with. */
  put(definition: Definition): Promise<void> {
    const { type, sql } = definition;
    const statements =
      type === 'VIEW' ? [sql.replace(/^CREATE/, 'CREATE OR REPLACE')] : [this.dropSql(definition), sql];
    return this.runAs(definition, statements);
  }

  /** ALTER EVENT would otherwise make us the definer. */
  setEnabled(event: Definition, enabled: boolean): Promise<void> {
    const definer = DEFINER.exec(event.sql)?.[0] ?? '';
    return this.runAs(event, [`ALTER ${definer} EVENT ${quoteId(event.name)} ${enabled ? 'ENABLE' : 'DISABLE'}`]);
  }

  drop(objects: ObjectName[]): Promise<void> {
    return this.session.script(objects.map((object) => this.dropSql(object)));
  }

  private dropSql({ type, name }: ObjectName): string {
    return `DROP ${type} IF EXISTS ${quoteId(this.database)}.${quoteId(name)}`;
  }

  private async runAs({ sql, sqlMode, timeZone, charset, collation }: Definition, statements: string[]): Promise<void> {
    const sent = charset.startsWith('utf8') || /^\p{ASCII}*$/u.test(this.database + sql) ? charset : 'utf8mb4';
    const settings = {
      character_set_client: sent,
      collation_connection: collation,
      sql_mode: sqlMode,
      time_zone: timeZone,
    };
    const set = Object.entries(settings).map(([name, value]) => `${name} = ${quoteText(value)}`);
    try {
      await this.session.script([`USE ${quoteId(this.database)}`, `SET ${set.join(', ')}`, ...statements]);
    } finally {
      await this.session.run("SET NAMES utf8mb4, sql_mode = ''");
    }
  }
}
