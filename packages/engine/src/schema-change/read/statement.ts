import { Problem } from '@railswitch/contract';

/** One comma-separated part of an ALTER TABLE, with what MySQL's catalog cannot tell about it afterwards. */
export interface Clause {
  sql: string;
  renames?: [from: string, to: string];
  dropsColumn?: string;
  dropsForeignKey?: string;
  /** A DROP CONSTRAINT, which may mean a foreign key. */
  dropsConstraint?: string;
  /** Unless it is instant, it is sure to read every row. */
  builds?: boolean;
}

/** One change to one table. Its SQL holds no comments and names no database. */
export interface Statement {
  verb: 'alter' | 'create' | 'drop';
  table: string;
  line: number;
  /** IF EXISTS, or IF NOT EXISTS. */
  optional: boolean;
  clauses: Clause[];
  /** What follows the name in a CREATE, or the clauses in an ALTER. */
  tail: string;
  /** The table whose definition a CREATE copies. */
  like: string | null;
  /** The parents of the foreign keys that it adds. */
  parents: string[];
  /** The value of an AUTO_INCREMENT option. */
  counter: string | null;
  foreignKeyChecks: boolean;
}

/** The message goes on from "Line 3: ". */
export function invalidSql(line: number, message: string, cause?: unknown): Problem {
  return new Problem('invalid-sql', `Line ${line}: ${message}`, { cause });
}

/** What follows the table's name in an ALTER. */
export function alterBody({ clauses, tail }: Pick<Statement, 'clauses' | 'tail'>, algorithm?: string): string {
  const parts = [...(algorithm ? [algorithm] : []), ...clauses.map((clause) => clause.sql)];
  return `${parts.join(', ')} ${tail}`.trim();
}
