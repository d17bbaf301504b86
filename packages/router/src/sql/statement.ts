import { Cursor, type Dialect, type Token, tokenize } from '@railswitch/mysql';
import { LRUCache } from 'lru-cache';
import { refusal } from '../protocol/index.ts';
import { findMentions, findTables, readTable, type TableRef } from './tables.ts';
import { assignedVariables, lastInsertId, touchedVariables } from './variables.ts';

const kindsByStart = {
  // Longer starts come before those that they begin with.
  savepoint: ['SAVEPOINT', 'RELEASE SAVEPOINT', 'ROLLBACK TO', 'ROLLBACK WORK TO'],
  begin: ['BEGIN', 'START TRANSACTION'],
  end: ['COMMIT', 'ROLLBACK'],
  'next-transaction': ['SET TRANSACTION'],
  role: ['SET ROLE'],
  set: ['SET'],
  use: ['USE'],
  kill: ['KILL'],
  lock: ['LOCK TABLE', 'LOCK TABLES'],
  unlock: ['UNLOCK TABLE', 'UNLOCK TABLES'],
  xa: ['XA'],
  keyspaces: ['SHOW DATABASES', 'SHOW SCHEMAS'],
  listing: ['SHOW TABLES', 'SHOW FULL TABLES', 'SHOW TABLE STATUS', 'SHOW TRIGGERS', 'SHOW FULL TRIGGERS'],
  diagnostics: ['SHOW WARNINGS', 'SHOW ERRORS', 'SHOW COUNT', 'SHOW VARIABLES', 'SHOW STATUS', 'SHOW SESSION', 'GET'],
  describe: ['SHOW', 'DESC', 'DESCRIBE', 'EXPLAIN'],
  temporary: ['CREATE TEMPORARY', 'DROP TEMPORARY'],
  dynamic: ['PREPARE', 'EXECUTE', 'DEALLOCATE', 'DROP PREPARE'],
  call: ['CALL'],
  write: ['INSERT', 'REPLACE', 'UPDATE', 'DELETE', 'LOAD'],
  ddl: ['CREATE', 'ALTER', 'DROP', 'RENAME', 'TRUNCATE', 'ANALYZE', 'OPTIMIZE', 'REPAIR', 'GRANT', 'REVOKE', 'IMPORT'],
  read: ['SELECT', 'WITH', 'TABLE', 'VALUES', '(', 'DO'],
};
export type Kind = keyof typeof kindsByStart | 'current-database' | 'other';

/** What a shape says, whatever its values and wherever its tables are. */
export interface Statement {
  kind: Kind;
  shape: string;
  /** Without long lists of rows and values, when `abridged`. */
  tokens: Token[];
  abridged: boolean;
  /** The slot that each `?` token stands for. */
  slotOf: Map<Token, number>;
  tables: TableRef[];
  mentions: TableRef[];
  /** The variables that it may change, as expressions that read them. */
  variables: string[];
  /** Whether it calls a function that speaks of the previous statement. */
  looksBack: boolean;
  /** Whether it may leave something on its connection that cannot be carried to another. */
  pins: boolean;
  /** The `CONNECTION_ID` tokens, for which the router has its own answer. */
  connectionIds: number[];
}

const starts = (Object.keys(kindsByStart) as (keyof typeof kindsByStart)[]).flatMap((kind) =>
  kindsByStart[kind].map((start) => ({ kind, keywords: start.split(' ') })),
);

function kindOf(tokens: Token[]): Kind {
  const cursor = new Cursor(tokens);
  if (tokens.length === 4 && cursor.take('SELECT', 'DATABASE', '(', ')')) return 'current-database';
  const kind = starts.find(({ keywords }) => cursor.take(...keywords))?.kind ?? 'other';
  if (tokens[0]?.keyword !== 'WITH') return kind;
  const writes = tokens.some(({ keyword }, at) => /^(UPDATE|DELETE)$/.test(keyword) && tokens[at - 1]?.keyword === ')');
  return writes ? 'write' : 'read';
}

/** `SHOW COLUMNS FROM t`, `SHOW INDEX IN t`, `SHOW CREATE TABLE t` and their like. */
function shownTables(tokens: Token[]): TableRef[] {
  const cursor = new Cursor(tokens);
  cursor.take('SHOW');
  cursor.take('EXTENDED');
  cursor.take('FULL');
  const named = cursor.take('CREATE')
    ? cursor.takeAny('TABLE', 'VIEW', 'PROCEDURE', 'FUNCTION')
    : cursor.takeAny('COLUMNS', 'FIELDS', 'INDEX', 'INDEXES', 'KEYS') && cursor.takeAny('FROM', 'IN');
  const table = named && readTable(tokens, cursor.position);
  if (!table) return [];
  cursor.position = table.end;
  const database = cursor.takeAny('FROM', 'IN') && readTable(tokens, cursor.position);
  return [database ? { ...table, qualifier: database.name, end: database.end } : table];
}

const longest = 4096;
const maxTokenized = 2 ** 21;

/** Reads a shape whole, unless given `read`: the shape with parts blanked out or cut off its end. */
export function analyse(shape: string, dialect: Dialect, read = shape): Statement {
  if (read.length > maxTokenized && read.replace(/\s+/g, '').length > maxTokenized) {
    throw refusal(`apart from its values it has over ${maxTokenized} characters to read. Split it`);
  }
  const tokens = tokenize(read, dialect);
  const kind = kindOf(tokens);
  const calls = (...names: string[]) =>
    tokens.flatMap(({ keyword }, at) => (names.includes(keyword) && tokens[at + 1]?.keyword === '(' ? at : []));
  const tables = tokens[0]?.keyword === 'SHOW' ? shownTables(tokens) : findTables(tokens);
  const opaque = kind === 'call' || kind === 'dynamic';
  return {
    kind,
    shape,
    tokens,
    abridged: read !== shape,
    slotOf: new Map(tokens.filter(({ keyword }) => keyword === '?').map((token, slot) => [token, slot])),
    tables,
    mentions: findMentions(tokens, tables),
    variables: [
      ...touchedVariables(tokens),
      ...(kind === 'set' ? assignedVariables(tokens) : opaque ? [lastInsertId] : []),
    ],
    looksBack: calls('FOUND_ROWS', 'ROW_COUNT', 'LAST_INSERT_ID').length > 0,
    pins:
      opaque ||
      kind === 'temporary' ||
      /^(HANDLER|FLUSH|LOCK)$/.test(kind === 'other' ? (tokens[0]?.keyword ?? '') : '') ||
      calls('GET_LOCK').length > 0,
    connectionIds: kind === 'read' && tables.length === 0 ? calls('CONNECTION_ID') : [],
  };
}

/** Leaves out what says nothing of tables or variables: an INSERT's plain rows, and long lists of values. */
function abridge(shape: string): string {
  const head = /^\s*(?:INSERT|REPLACE)\b[^?]*?[\s)]VALUES?(?=\s*\()/i.exec(shape.slice(0, longest))?.[0];
  if (head && !/[@.]|\b(?:SELECT|TABLE|LAST_INSERT_ID)\b/i.test(shape.slice(head.length))) return head;
  return shape.replace(/\?[?,\s]{100}[?,\s]*/g, (list) => list.slice(list.lastIndexOf('?')).padStart(list.length));
}

/** Remembers what shapes say, so that a statement seen before is not tokenized. */
export class Statements {
  private readonly known = new LRUCache<string, Statement>({
    max: 10_000,
    maxSize: 1_000_000,
    sizeCalculation: ({ shape }) => shape.length + 1,
  });

  of(shape: string, dialect: Dialect): Statement {
    if (shape.length > longest) return analyse(shape, dialect, abridge(shape));
    // A shape holds no strings, so a double quote in it can only be a name's: the dialect is no part of the key.
    let statement = this.known.get(shape);
    // A copy, lest the cache keep alive the whole text that the shape was cut from.
    if (!statement) {
      statement = analyse(Buffer.from(shape, 'latin1').toString('latin1'), dialect);
      this.known.set(statement.shape, statement);
    }
    return statement;
  }
}
