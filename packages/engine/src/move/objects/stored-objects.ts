import type { Shard } from '@railswitch/contract';
import {
  charsetFor,
  type Creation,
  Cursor,
  dialectOf,
  quoteId,
  quoteText,
  readCollation,
  type Session,
  showCreation,
  tokenize,
  withCollation,
} from '@railswitch/mysql';
import type { Connected, ObjectName } from '../facts.ts';

/** A view, routine or event with all that creating it again takes. An event's SQL always says DISABLE. */
export interface Definition extends ObjectName, Creation {
  enabled: boolean;
}

const EVENT_STATUS = /( ON COMPLETION NOT PRESERVE)?(?<= ON COMPLETION (?:NOT )?PRESERVE) (ENABLE|DISABLE(?: ON \w+)?)/;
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

/**
 * MySQL prints the name and the comment in UTF-8 whatever the charset of the rest, and escapes the comment whatever the
 * `sql_mode`. This writes both as they will be read.
 */
function withHeader({ sql, sqlMode }: Creation, { type, name }: ObjectName, comment: string): string {
  const dialect = dialectOf(sqlMode, Infinity);
  const cursor = new Cursor(tokenize(sql, dialect));
  if (!cursor.seek(type)) return sql;
  const named = cursor.tokens[cursor.position]!;
  const head = sql.slice(0, named.start) + quoteId(name);
  const printed = cursor.tokens.find(
    (token, at) => token.type === 'string' && cursor.tokens[at - 1]?.keyword === 'COMMENT',
  );
  if (!comment || !printed) return head + sql.slice(named.end);
  const literal = dialect.noBackslashEscapes ? `'${comment.replaceAll("'", "''")}'` : quoteText(comment);
  return head + sql.slice(named.end, printed.start) + literal + sql.slice(printed.end);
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
    if (objects.length === 0) return [];
    await this.session.run(`USE ${quoteId(this.database)}`);
    const collation = await readCollation(this.session, this.database);
    return Promise.all(objects.map((object) => this.show(object, collation)));
  }

  private async show(object: ObjectName, presentCollation: string | null): Promise<Definition> {
    const { type, name } = object;
    const [creation, comment] = await Promise.all([
      showCreation(this.session, `${type} ${quoteId(name)}`),
      this.commentOf(object),
    ]);
    const inherited = creation.databaseCollation;
    let sql = type === 'VIEW' ? creation.sql : withHeader(creation, object, comment ?? '');
    if (inherited && inherited !== presentCollation) sql = withCollation(sql, creation.sqlMode, inherited);
    const enabled = type === 'EVENT' && EVENT_STATUS.exec(sql)?.[2] === 'ENABLE';
    // NOT PRESERVE is the default, and a syntax error under HIGH_NOT_PRECEDENCE.
    return { ...creation, type, name, sql: type === 'EVENT' ? sql.replace(EVENT_STATUS, ' DISABLE') : sql, enabled };
  }

  private async commentOf({ type, name }: ObjectName): Promise<string | null> {
    if (type === 'VIEW') return null;
    const [kind, ofType] = type === 'EVENT' ? ['event', ''] : ['routine', `AND routine_type = '${type}'`];
    return this.session.value(`SELECT ${kind}_comment FROM information_schema.${kind}s
      WHERE ${kind}_schema = ${quoteText(this.database)} AND ${kind}_name = ${quoteText(name)} ${ofType}`);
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

  private async runAs({ sqlMode, timeZone, charset, collation }: Definition, statements: string[]): Promise<void> {
    const settings = {
      // ALTER EVENT stores this too, and the event's body is then read in it.
      character_set_client: charsetFor(statements.join(), charset),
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
