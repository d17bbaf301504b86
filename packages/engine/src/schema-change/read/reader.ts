import type { Problem } from '@railswitch/contract';
import { Cursor, type Dialect, quoteId, renderTokens, splitTokens, type Token, tokenize } from '@railswitch/mysql';
import { readClauses } from './clauses.ts';
import { optionValue, refusal } from './refusals.ts';
import { invalidSql, type Statement } from './statement.ts';

export interface Scope {
  keyspace: string;
  /** The keyspace's databases: the only ones that the SQL may name. */
  databases: string[];
  dialect: Dialect;
  /** The server keeps table names in lower case. */
  foldsNames: boolean;
}

export const SUPPORTED = 'A schema change takes ALTER TABLE, CREATE TABLE, DROP TABLE, CREATE INDEX and DROP INDEX.';
const NO_EFFECT = /^(NAMES|CHARACTER|CHARACTER_SET_\w+|COLLATION_CONNECTION|UNIQUE_CHECKS|SQL_NOTES|AUTOCOMMIT)$/;
const OVERRIDDEN = /^(SQL_MODE|TIME_ZONE|(INNODB_)?LOCK_WAIT_TIMEOUT|SQL_LOG_BIN)$/;

/** Turns statements, one after another, into changes to single tables. */
export class Reader {
  readonly statements: Statement[] = [];
  readonly ignored = new Set<string>();
  private readonly scope: Scope;
  private cursor = new Cursor([]);
  private line = 1;
  private foreignKeyChecks = true;

  constructor(scope: Scope) {
    this.scope = scope;
  }

  read(cursor: Cursor, line: number): void {
    this.cursor = cursor;
    this.line = line;
    if (cursor.tokens.at(-1)?.type === 'unterminated') throw this.invalid('a quote or a comment is never closed.');
    if (cursor.take('ALTER', 'TABLE')) this.alter(this.table(), cursor.rest());
    else if (cursor.take('CREATE', 'TABLE')) this.create();
    else if (cursor.take('DROP', 'TABLE') || cursor.take('DROP', 'TABLES')) this.drop();
    else if (cursor.take('DROP', 'INDEX')) this.index('DROP INDEX');
    else if (cursor.take('CREATE', 'INDEX')) this.index('ADD INDEX');
    else if (['UNIQUE', 'FULLTEXT', 'SPATIAL'].some((kind) => cursor.take('CREATE', kind, 'INDEX'))) {
      this.index(`ADD ${cursor.tokens[1]?.keyword} INDEX`);
    } else if (cursor.take('SET')) splitTokens(cursor.rest(), ',').forEach((tokens) => this.setting(tokens));
    else if (cursor.take('USE')) {
      this.requireOwn(cursor.name() ?? '');
      this.requireEnd();
    } else if (cursor.takeAny('BEGIN', 'COMMIT') || cursor.take('START', 'TRANSACTION')) {
      cursor.take('WORK');
      this.requireEnd();
    } else throw this.unsupported();
  }

  private alter(table: string, tokens: Token[]): void {
    const { body, ...found } = this.confine(tokens);
    this.add({ verb: 'alter', table, ...readClauses(body, this.line), ...found });
  }

  private create(): void {
    const { cursor } = this;
    const optional = cursor.take('IF', 'NOT', 'EXISTS');
    const table = this.table();
    const bracketed = cursor.take('(', 'LIKE');
    if (bracketed || cursor.take('LIKE')) {
      this.add({ verb: 'create', table, optional, like: this.table() });
      if (bracketed) cursor.take(')');
      return this.requireEnd();
    }
    const { body, ...found } = this.confine(cursor.rest());
    this.add({ verb: 'create', table, optional, tail: renderTokens(body), ...found });
  }

  private drop(): void {
    const optional = this.cursor.take('IF', 'EXISTS');
    do this.add({ verb: 'drop', table: this.table(), optional });
    while (this.cursor.take(','));
    this.cursor.takeAny('RESTRICT', 'CASCADE');
    this.requireEnd();
  }

  /** CREATE INDEX and DROP INDEX are ALTERs in another word order. */
  private index(verb: string): void {
    const { cursor } = this;
    const from = cursor.position;
    if (!cursor.seek('ON')) throw this.invalid('the index names no table. Add ON and the table.');
    const name = renderTokens(cursor.tokens.slice(from, cursor.position - 1));
    const table = this.table();
    const afterTable = cursor.position;
    cursor.group();
    while (!cursor.done && !['ALGORITHM', 'LOCK'].includes(cursor.keyword)) cursor.position++;
    const tokens = tokenize(`${verb} ${name} ${renderTokens(cursor.tokens.slice(afterTable, cursor.position))}`);
    while (cursor.takeAny('ALGORITHM', 'LOCK')) {
      cursor.take('=');
      cursor.position++;
    }
    this.requireEnd();
    if (splitTokens(tokens, ',').length > 1)
      throw this.invalid('one statement makes or drops one index. Use ALTER TABLE for several.');
    this.alter(table, tokens);
  }

  /** Dumps and migration tools wrap their statements in session settings. None of them is ever run. */
  private setting(tokens: Token[]): void {
    const [first, second] = tokens;
    if (first?.type === 'variable' && !first.text.startsWith('@@')) return;
    const target = first?.keyword === 'SESSION' ? second : first;
    const name = target?.text.toUpperCase().replace(/^@@(SESSION\.)?/, '') ?? '';
    const value = tokens.at(-1)?.value.toUpperCase() ?? '';
    if (name === 'FOREIGN_KEY_CHECKS') this.foreignKeyChecks = !['0', 'OFF', 'FALSE'].includes(value);
    else if (OVERRIDDEN.test(name))
      this.ignored.add(`SET ${name.toLowerCase()} is ignored: the server's own setting applies.`);
    else if (!NO_EFFECT.test(name)) throw this.unsupported();
  }

  /** Refuses what would reach beyond the table's own definition, and takes the database out of references. */
  private confine(tokens: Token[]): { body: Token[] } & Pick<Statement, 'parents' | 'counter'> {
    const cursor = new Cursor(tokens);
    const body: Token[] = [];
    const parents: string[] = [];
    let counter: string | null = null;
    let depth = 0;
    for (let token = tokens[0]; token; token = tokens[cursor.position]) {
      // After a dot, even a reserved word is a name.
      const qualified = body.at(-1)?.keyword === '.' && body.at(-1)?.end === token.start && token.type === 'word';
      const reason = qualified ? null : refusal(cursor, depth);
      if (reason) throw this.invalid(reason);
      const keyword = qualified ? '' : token.keyword;
      const value = optionValue(cursor);
      cursor.position++;
      body.push(token);
      depth += keyword === '(' ? 1 : keyword === ')' ? -1 : 0;
      if (keyword === 'AUTO_INCREMENT' && depth === 0 && /^\d+$/.test(value?.text ?? '')) counter = value?.text ?? null;
      if (keyword !== 'REFERENCES') continue;
      const parent = this.table(cursor);
      parents.push(parent);
      body.push({ ...token, type: 'quoted', text: quoteId(parent), value: parent, keyword: '' });
      if (cursor.keyword === '.') throw this.invalid(`the name of table ${parent} has too many parts.`);
    }
    return { body, parents, counter };
  }

  private table(cursor = this.cursor): string {
    const name = cursor.tableName(this.scope.keyspace);
    if (!name) throw this.invalid("a table's name is missing.");
    this.requireOwn(name.database);
    if (/^_rs_/i.test(name.table))
      throw this.invalid(`names that start with _rs_ are Railswitch's own. Choose another than ${name.table}.`);
    return this.fold(name.table);
  }

  private fold(name: string): string {
    return this.scope.foldsNames ? name.toLowerCase() : name;
  }

  private requireOwn(database: string): void {
    const { keyspace, databases } = this.scope;
    if ([keyspace, ...databases].some((own) => this.fold(own) === this.fold(database))) return;
    throw this.invalid(`database ${database} is outside keyspace ${keyspace}. Name only the keyspace's own tables.`);
  }

  private requireEnd(): void {
    const extra = this.cursor.rest().slice(0, 4);
    if (extra.length > 0)
      throw this.invalid(`"${renderTokens(extra).slice(0, 80)}" is not expected here. Is a semicolon missing?`);
  }

  private add(statement: Pick<Statement, 'verb' | 'table'> & Partial<Statement>): void {
    const { line, foreignKeyChecks } = this;
    const plain = { optional: false, clauses: [], tail: '', like: null, parents: [], counter: null };
    this.statements.push({ line, foreignKeyChecks, ...plain, ...statement });
  }

  private unsupported(): Problem {
    return this.invalid(
      `"${renderTokens(this.cursor.tokens.slice(0, 3)).slice(0, 80)}" cannot be run here. ${SUPPORTED}`,
    );
  }

  private invalid(message: string): Problem {
    return invalidSql(this.line, message);
  }
}
