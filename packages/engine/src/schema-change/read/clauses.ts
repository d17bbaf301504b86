import { Cursor, renderTokens, splitTokens, type Token } from '@railswitch/mysql';
import { notADefinition } from './refusals.ts';
import { type Clause, invalidSql } from './statement.ts';

const HOW = ['DEFAULT', 'INSTANT', 'INPLACE', 'COPY', 'NONE', 'SHARED', 'EXCLUSIVE'];

/** Splits what follows the table's name in an ALTER. Partitioning comes last and has no comma before it. */
export function readClauses(tokens: Token[], line: number): { clauses: Clause[]; tail: string } {
  const cursor = new Cursor(tokens);
  const repartitions = cursor.seek('PARTITION', 'BY') || cursor.seek('REMOVE', 'PARTITIONING');
  const end = repartitions ? cursor.position - 2 : tokens.length;
  const parts = end === 0 ? [] : splitTokens(tokens.slice(0, end), ',');
  return {
    clauses: parts.filter((part) => !choosesMethod(part)).map((part) => readClause(part, line)),
    tail: renderTokens(tokens.slice(end)),
  };
}

/** ALGORITHM and LOCK say how MySQL should do the work, which is ours to decide. */
function choosesMethod(tokens: Token[]): boolean {
  const cursor = new Cursor(tokens);
  if (!cursor.takeAny('ALGORITHM', 'LOCK')) return false;
  cursor.take('=');
  return cursor.takeAny(...HOW) && cursor.done;
}

function readClause(tokens: Token[], line: number): Clause {
  const cursor = new Cursor(tokens);
  const sql = renderTokens(tokens);
  const name = () => cursor.name() ?? '';
  if (cursor.done) throw invalidSql(line, 'the ALTER TABLE has a comma with no change next to it. Remove the comma.');

  if (cursor.takeAny('DISCARD', 'IMPORT', 'SECONDARY_LOAD', 'SECONDARY_UNLOAD'))
    throw invalidSql(line, notADefinition(tokens));
  if (cursor.take('RENAME', 'COLUMN')) {
    const from = name();
    cursor.take('TO');
    return { sql, renames: [from, name()] };
  }
  if (cursor.take('CHANGE')) {
    cursor.take('COLUMN');
    return { sql, renames: [name(), name()] };
  }
  if (cursor.take('DROP')) {
    if (cursor.take('FOREIGN', 'KEY')) return { sql, dropsForeignKey: name() };
    if (cursor.take('CONSTRAINT')) return { sql, dropsConstraint: name() };
    if (cursor.takeAny('INDEX', 'KEY', 'CHECK', 'PRIMARY')) return { sql };
    cursor.take('COLUMN');
    return { sql, dropsColumn: name() };
  }
  const builds = !cursor.take('ADD', 'PARTITION') && cursor.takeAny('ADD', 'FORCE', 'ENGINE', 'CONVERT');
  return { sql, builds };
}
