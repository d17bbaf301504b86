import {
  type Column,
  errno,
  type Index,
  isInteger,
  isTransient,
  sizes,
  displaySql,
  quoteId,
  quoteTable,
  rowKey,
  type Session,
  type TableItem,
  type TableName,
} from '@railswitch/mysql';
import { keepsOrder } from '../carried-key.ts';
import { columnCopies, columnOf, isString } from '../columns.ts';
import type { Settings } from '../facts.ts';
import { ownNumberSql } from '../numbering.ts';
import { checksOf, sameTable } from '../shape.ts';
import { type Copy, isCopy, type Swap } from '../steps.ts';
import { addedKeys, orphansSql } from '../swap/added-keys.ts';

/** A query whose rows show a risk, and the words for them. */
interface Probe {
  subject: string;
  sql: string;
}

const TIME_LIMIT_MS = 20_000;
const TIMED_OUT = 3024;
const EXAMPLES = 3;
const INTEGER_BITS: Record<string, bigint> = { tinyint: 8n, smallint: 16n, mediumint: 24n, int: 32n, bigint: 64n };

/** The live rows under the new columns' names and collations, with `_rs_row` to name each by. */
function asNewRows(step: Copy & { live: TableName }, settings: Settings): string {
  const cells = columnCopies(step, settings).map(({ source, target, expression }) => {
    const given = expression ?? `s.${quoteId(source?.name ?? '')}`;
    const value = target.name === step.numbering?.column ? ownNumberSql(step, settings) : given;
    const recoded = target.collation && target.collation !== source?.collation;
    return `${recoded ? `CONVERT(${value} USING ${target.charset}) COLLATE ${target.collation}` : value} AS ${quoteId(target.name)}`;
  });
  const key = rowKey(step.from.table)?.columns ?? step.from.table.columns.slice(0, 1);
  return `(SELECT ${cells.join(', ')}, CONCAT_WS(', ', ${key.map((column) => displaySql(`s.${quoteId(column.name)}`, column)).join(', ')}) AS _rs_row FROM ${quoteTable(step.live)} s)`;
}

/** Conditions on a converted value under which its new column refuses it, with the words for each. */
function misfits(source: Column, target: Column): [string, string][] {
  const name = quoteId(target.name);
  const found: [string, string][] = [];
  if (source.nullable && !target.nullable && !target.autoIncrement) found.push(['is NULL', `${name} IS NULL`]);
  if (source.columnType === target.columnType && source.charset === target.charset) return found;
  const tooBig = `does not fit ${target.columnType}`;
  const [length = 0, scale = 0] = sizes(target);
  if (target.dataType.endsWith('char')) found.push([tooBig, `CHAR_LENGTH(RTRIM(${name})) > ${length}`]);
  else if (isString(target)) found.push([tooBig, `LENGTH(${name}) > ${target.octets}`]);
  else if (target.dataType === 'decimal') found.push([tooBig, `ABS(ROUND(${name}, ${scale})) >= 1e${length - scale}`]);
  else if (target.dataType === 'enum' && source.collation)
    found.push([tooBig, `${name} NOT IN ${target.columnType.slice('enum'.length)}`]);
  else if (target.dataType === 'json' && source.collation) found.push(['is not JSON', `NOT JSON_VALID(${name})`]);
  else if (isInteger(target)) {
    const span = 1n << ((INTEGER_BITS[target.dataType] ?? 64n) - (target.unsigned ? 0n : 1n));
    found.push([tooBig, `${name} NOT BETWEEN ${target.unsigned ? 0 : -span} AND ${span - 1n}`]);
  }
  return found;
}

/** Whether one of the table's unique keys already rules out duplicates in this one. */
export function alreadyUnique({ from, to, carried }: Copy, index: Index): boolean {
  const covered = ({ column, prefix }: Index['parts'][number]) => {
    const pair = carried.find(([source]) => source === column);
    const same = pair && keepsOrder(columnOf(from, pair[0]), columnOf(to, pair[1]));
    return (
      same && index.parts.some((part) => part.column === pair[1] && (part.prefix ?? Infinity) >= (prefix ?? Infinity))
    );
  };
  const unchanged = (shape: Copy['to']) =>
    shape.items.find(({ name, kind }) => name === index.name && kind === 'unique')?.sql;
  const functional = index.parts.some(({ column }) => column === null);
  return functional
    ? unchanged(from) === unchanged(to)
    : from.table.indexes.some(({ unique, parts }) => unique && parts.every(covered));
}

export const addedChecks = ({ from, to }: Copy): TableItem[] =>
  checksOf(to).filter(({ sql }) => !checksOf(from).some((old) => old.sql === sql));

function probesOf(step: Copy & Swap, settings: Settings): Probe[] {
  const rows = `${asNewRows(step, settings)} n`;
  const where = (subject: string, condition: string) => ({
    subject: `${subject} in the rows with key`,
    sql: `SELECT _rs_row FROM ${rows} WHERE ${condition}`,
  });
  const values = columnCopies(step, settings).flatMap(({ source, target }) =>
    source ? misfits(source, target).map(([words, condition]) => where(`${target.name} ${words}`, condition)) : [],
  );
  // NOT ENFORCED is printed last, as a versioned comment.
  const checks = addedChecks(step)
    .filter(({ sql }) => !sql.endsWith('*/'))
    .map(({ name, sql }) =>
      where(`CHECK ${name} fails`, `NOT ${sql.slice(`CONSTRAINT ${quoteId(name)} CHECK `.length)}`),
    );
  const numbered = (index: Index) =>
    index.parts.some(
      ({ column }) =>
        column !== null && columnOf(step.to, column).autoIncrement && !step.carried.some(([, to]) => to === column),
    );
  const duplicates = step.to.table.indexes
    .filter((index) => index.unique && !alreadyUnique(step, index) && !numbered(index))
    .map(({ name, parts }) => {
      const cells = parts.map(({ column, prefix }) =>
        prefix ? `LEFT(${quoteId(column ?? '')}, ${prefix})` : quoteId(column ?? ''),
      );
      const keys = "CONCAT(MIN(_rs_row), ' and ', MAX(_rs_row))";
      const present = cells.map((cell) => `${cell} IS NOT NULL`).join(' AND ');
      return {
        subject: `unique key ${name} has duplicates in the rows with key`,
        sql: `SELECT ${keys} FROM ${rows} WHERE ${present} GROUP BY ${cells.join(', ')} HAVING COUNT(*) > 1`,
      };
    });
  return [...values, ...checks, ...duplicates];
}

/** Searches one shard's rows for what would make the change fail. It reads whole tables, within a time limit for each query. */
export async function findRisks(session: Session, swaps: Swap[], settings: Settings): Promise<string[]> {
  const rowsOf = (table: TableName) => {
    const swap = swaps.find(({ live }) => sameTable(live, table));
    return swap && isCopy(swap) ? asNewRows(swap, settings) : quoteTable(table);
  };
  const risks: string[] = [];
  for (const step of swaps.filter(isCopy)) {
    const orphans = addedKeys(step).map((key) => ({
      subject: `foreign key ${key.name} finds no row of ${key.parent.table} for`,
      sql: orphansSql(key, `${rowsOf(key.child)} c`, `${rowsOf(key.parent)} p`),
    }));
    for (const { subject, sql } of [...probesOf(step, settings), ...orphans]) {
      try {
        const rows = await session.rows(
          `${sql.replace('SELECT', `SELECT /*+ MAX_EXECUTION_TIME(${TIME_LIMIT_MS}) */`)} LIMIT ${EXAMPLES + 1}`,
        );
        const examples = rows.slice(0, EXAMPLES).map(([text]) => `(${text?.slice(0, 200)})`);
        if (rows.length > 0)
          risks.push(`${step.name}: ${subject} ${examples.join(', ')}${rows.length > EXAMPLES ? ' and more' : ''}.`);
      } catch (error) {
        if (isTransient(error) || errno(error) === undefined) throw error;
        const why =
          errno(error) === TIMED_OUT
            ? `it takes over ${TIME_LIMIT_MS / 1000} s`
            : 'it depends on values that only the copy computes';
        risks.push(
          `${step.name}: not checked whether ${subject.replace(/ (in the rows with key|for)$/, '')}, since ${why}.`,
        );
      }
    }
  }
  return risks;
}
