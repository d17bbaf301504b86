// MySQL's ALTER numbers rows partition by partition, in the order of the row key. Here a ledger gives each key its
// number once, so that it is the same however often, and by whichever worker, the row is written. A table without a
// key is numbered whole.
import { castSql, quoteId, quoteTable, rowKey, type Session } from '@railswitch/mysql';
import { anySurrogatesSql, type ColumnCopy, type Numbering } from '../sync/index.ts';
import { keyPartsSql, plainColumnSql } from './carried-key.ts';
import { columnOf, conversion } from './columns.ts';
import { type ChangeJob, placeOf, type Settings } from './facts.ts';
import { idList } from './shape.ts';
import type { Copy, Swap } from './steps.ts';

const [OFFSET, INCREMENT] = ['@@global.auto_increment_offset', '@@global.auto_increment_increment'];
/** A value that cannot be converted is refused when its row is written, which names the row. */
const LENIENT = "/*+ SET_VAR(sql_mode = 'ALLOW_INVALID_DATES') */";

function sourceOf({ from, carried, numbering }: Copy) {
  const name = carried.find(([, to]) => to === numbering?.column)?.[0];
  return name === undefined ? null : columnOf(from, name);
}

/** The number that a source row brings along, or NULL if it is to be given one. */
export function ownNumberSql(step: Copy, settings: Settings): string {
  const [source, target] = [sourceOf(step), columnOf(step.to, step.numbering!.column)];
  if (!source) return 'NULL';
  const value = castSql(conversion(source, target, settings), source, target);
  return settings.sqlMode.includes('NO_AUTO_VALUE_ON_ZERO') ? value : `NULLIF(${value}, 0)`;
}

/** Adds `_rs_own` and `_rs_number` to rows. A row without a number gets the next above `last` and all before it. */
function withNumbers(cells: string, from: string, order: string[], own: string, last: string): string {
  const soFar = `OVER (${order.length > 0 ? `ORDER BY ${order.join()}` : ''} ROWS UNBOUNDED PRECEDING)`;
  const steps = (number: string) => `FLOOR((CAST(${number} AS DECIMAL(65)) - ${OFFSET}) / ${INCREMENT})`;
  const skipped = `GREATEST(${steps(last)}, IFNULL(MAX(${steps('_rs_own')} - _rs_rank) ${soFar}, -1))`;
  return `(SELECT s.*, ${OFFSET} + ${INCREMENT} * (_rs_rank + ${skipped}) AS _rs_number
    FROM (SELECT ${cells}, ${own} AS _rs_own, SUM(${own} IS NULL) ${soFar} AS _rs_rank ${from}) s) s`;
}

/** The server's first number from `counter` on, which is where MySQL's ALTER leaves the counter. */
export async function nextInSequence(session: Session, counter: bigint): Promise<bigint> {
  const steps = `CEIL((CAST(${counter} AS DECIMAL(65, 10)) - ${OFFSET}) / ${INCREMENT})`;
  return BigInt((await session.value(`SELECT ${OFFSET} + ${INCREMENT} * ${steps}`))!);
}

function ledgerOf(job: ChangeJob, swap: Swap & Copy) {
  const key = swap.numbering && rowKey(swap.from.table);
  if (!key) return null;
  const place = placeOf(job, swap.site, swap.name, 'ids');
  // Under table locks, each mention in a statement needs an alias of its own.
  const [reading, testing] = [quoteId(`${place.table}_read`), quoteId(`${place.table}_test`)];
  return { ...key, names: key.columns.map(({ name }) => name), table: quoteTable(place), reading, testing };
}

export function createLedgerSql(job: ChangeJob, swap: Swap & Copy): string[] {
  const ledger = ledgerOf(job, swap);
  if (!ledger) return [];
  const columns = ledger.columns.map((column) => `${plainColumnSql(column)} NULL`).join(', ');
  const keys = `PRIMARY KEY (_rs_number), KEY (${keyPartsSql(swap, ledger.names)})`;
  return [`CREATE TABLE ${ledger.table} (_rs_number BIGINT UNSIGNED, ${columns}, ${keys})`];
}

/** Entries for LOCK TABLES. */
export function ledgerLocks(job: ChangeJob, swap: Swap & Copy): string[] {
  const ledger = ledgerOf(job, swap);
  if (!ledger) return [];
  return ['WRITE', `AS ${ledger.reading} READ`, `AS ${ledger.testing} READ`].map((how) => `${ledger.table} ${how}`);
}

/** How the numbered column is filled, counting from `first`. */
export function numberingOf(
  job: ChangeJob,
  swap: Swap & Copy,
  first: bigint,
  partitions: string[],
): [ColumnCopy, Numbering] {
  const { settings } = job.facts;
  const [source, target] = [sourceOf(swap), columnOf(swap.to, swap.numbering!.column)];
  const own = ownNumberSql(swap, settings);
  const orOwn = (number: string, unfit = 'FALSE') =>
    source ? `IF(${own} IS NULL OR ${unfit}, ${number}, ${conversion(source, target, settings)})` : number;
  const ledger = ledgerOf(job, swap);
  if (!ledger) {
    const numbered = (from: string) => `FROM ${withNumbers('s.*', from, [], own, `${first - 1n}`)}`;
    return [
      { source: null, target, expression: orOwn('s._rs_number') },
      { partitions: [], assign: () => [], numbered },
    ];
  }

  const { table, names } = ledger;
  const entry = (alias: string) => {
    const match = names.map((name) => `${alias}.${quoteId(name)} = s.${quoteId(name)}`);
    return `(SELECT ${alias}._rs_number FROM ${table} ${alias} WHERE ${match.join(' AND ')} LIMIT 1)`;
  };
  // A key with surrogates survives neither the ledger nor a window. Its row is refused, by a cast that gives the reason.
  const unfit = anySurrogatesSql(ledger.columns);
  const number = `CAST(IF(${unfit}, 'a key with a surrogate cannot be numbered', ${entry(ledger.reading)}) AS UNSIGNED)`;
  const order = ledger.index.parts.map(({ prefix, descending }, at) => {
    const name = quoteId(names[at]!);
    return `${prefix ? `LEFT(${name}, ${prefix})` : name}${descending ? ' DESC' : ''}`;
  });
  const noteLast = `SET @railswitch_last = (SELECT GREATEST(IFNULL(MAX(_rs_number), 0), ${first - 1n}) FROM ${table})`;
  const assign = (from: string) => {
    const unentered = `${from} WHERE NOT ${unfit} AND (${own} IS NOT NULL OR ${entry(ledger.testing)} IS NULL)`;
    const rows = withNumbers(idList(names), unentered, order, own, '@railswitch_last');
    const enter = `INSERT ${LENIENT} INTO ${table} SELECT _rs_number, ${idList(names)} FROM ${rows} WHERE _rs_own IS NULL`;
    // An entry without a key keeps later numbers above those that rows brought along.
    const raise = `INSERT ${LENIENT} INTO ${table} (_rs_number) SELECT MAX(${own}) AS top ${from} HAVING top > @railswitch_last`;
    return [noteLast, enter, ...(source ? [noteLast, raise] : [])];
  };
  const numbered = (from: string) =>
    `${from} WHERE ${own} IS NOT NULL OR ${unfit} OR ${entry(ledger.testing)} IS NOT NULL`;
  return [
    { source, target, expression: orOwn(number, unfit) },
    { partitions, assign, numbered },
  ];
}
