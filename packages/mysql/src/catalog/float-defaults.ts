import { errno } from '../connection/errors.ts';
import { quoteId, quoteTable } from '../connection/quote.ts';
import type { Session } from '../connection/session.ts';
import type { Table } from './table.ts';

const IS_EXPRESSION = 3773;

/**
 * MySQL cuts a FLOAT's default to six digits when it prints it, and in every ALTER TABLE. Gives the clauses of ALTER TABLE
 * that keep those which have more.
 */
export async function keepFloatDefaults(session: Session, table: Table): Promise<string[]> {
  const clauses = [];
  for (const { name } of table.columns.filter(({ dataType, hasDefault }) => dataType === 'float' && hasDefault)) {
    const value = `DEFAULT(${quoteId(name)})`;
    const exact = `NULLIF(CAST(${value} AS DOUBLE), CAST(CONCAT(${value}) AS FLOAT))`;
    const read = (more: string) => session.rows(`SELECT ${exact}${more} FROM ${quoteTable(table)} LIMIT 1`);
    // Counting gives an empty table the row that DEFAULT() needs.
    const [[long] = []] = await read('').then(
      (rows) => (rows.length > 0 ? rows : read(', COUNT(*)')),
      (error: unknown) => (errno(error) === IS_EXPRESSION ? [] : Promise.reject(error)),
    );
    if (long) clauses.push(`ALTER ${quoteId(name)} SET DEFAULT ${long}`);
  }
  return clauses;
}
