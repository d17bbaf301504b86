import { Cursor, quoteId, splitTokens, type Token, sameName } from '@railswitch/mysql';
import { refusal, toWire } from '../protocol/index.ts';
import type { Edit, Statement } from '../sql/index.ts';
import type { ServedShard } from '../topology/index.ts';
import { columnName, enclosed } from './clauses.ts';
import type { Outline } from './conditions.ts';
import type { KeyedTable } from './keyed-table.ts';

/** The variable through which the router hands a statement the id that it chose. */
export const chosenId = '@_railswitch_id';

/** An INSERT's rows, as far as their key goes. */
interface Rows {
  /** Each row's expression for the key; empty where the statement leaves the column out. */
  keys: Token[][];
  /** Adds the key column to a statement of one row that leaves it out. */
  addKey: (value: string) => Edit[];
}

export function listsNoColumns({ tokens, tables }: Statement): boolean {
  return /^VALUES?$/.test(tokens[tables[0]?.end ?? -1]?.keyword ?? '');
}

function rowsOf({ tokens }: Statement, table: KeyedTable, { clauses }: Outline): Rows {
  const cursor = new Cursor(tokens);
  const keyName = toWire(quoteId(table.key.name));
  const insertAt = (at: number, text: string) => ({ start: at, end: at, text });
  cursor.position = table.ref.end;
  if (cursor.keyword === 'SET') {
    const assignments = assignmentsOf(clauses.find(({ keyword }) => keyword === 'SET')?.body ?? []);
    const key = assignments.find(({ column }) => table.isKey(column))?.value ?? [];
    return { keys: [key], addKey: (value) => [insertAt(table.ref.end + 1, `${keyName} = ${value}, `)] };
  }
  const listed = cursor.group();
  const names = listed
    ? splitTokens(listed, ',').map((name) => columnName(name)?.column ?? '')
    : table.columns.filter(({ invisible }) => !invisible).map(({ name }) => name);
  const position = names.findIndex((name) => sameName(name, table.key.name));
  if (!cursor.takeAny('VALUES', 'VALUE'))
    throw refusal(`on a sharded keyspace an INSERT must give its rows with VALUES or SET`);
  const keys: Token[][] = [];
  let firstRow = 0;
  do {
    cursor.take('ROW');
    firstRow ||= cursor.position;
    keys.push(splitTokens(cursor.group() ?? [], ',')[position] ?? []);
  } while (cursor.take(','));
  const comma = listed?.length ? ', ' : '';
  return {
    keys,
    addKey: (value) =>
      listed ? [insertAt(table.ref.end + 1, keyName + comma), insertAt(firstRow + 1, value + comma)] : [],
  };
}

function assignmentsOf(tokens: Token[]) {
  return splitTokens(tokens, ',').map((assignment) => {
    const operator = assignment.findIndex(({ keyword }) => keyword === '=' || keyword === ':=');
    return { column: assignment.slice(0, operator), value: assignment.slice(operator + 1) };
  });
}

/** A row stays on its shard: its key may be assigned only a value that belongs there. */
export function requireKeyKept(
  table: KeyedTable,
  shard: ServedShard | undefined,
  { clauses }: Outline,
  inserts: boolean,
): void {
  const clause = clauses.find(({ keyword, body }) => (inserts ? body[0]?.keyword === 'DUPLICATE' : keyword === 'SET'));
  for (const { column, value } of assignmentsOf(clause?.body.slice(inserts ? 3 : 0) ?? [])) {
    if (!table.isKey(column) || table.isKey(value)) continue;
    const inserted = /^(VALUES|LAST_INSERT_ID)$/.test(value[0]?.keyword ?? '') ? enclosed(value.slice(1)) : value;
    if (inserts && sameName(columnName(inserted ?? [])?.column ?? '', table.key.name)) continue;
    if (shard && table.shardOf(value, true) === shard) continue;
    throw refusal(
      `changing the sharding key ${table.key.name} could move rows to another shard. Delete them and insert them anew`,
    );
  }
}

/** The shard that an INSERT or REPLACE goes to; or, if its key is to be generated, the edits that put `chosenId` in. */
export function placeInsert(statement: Statement, table: KeyedTable, outline: Outline): ServedShard | Edit[] {
  const { keys, addKey } = rowsOf(statement, table, outline);
  const { name, autoIncrement, unique } = table.key;
  const isGenerated = (key: Token[]) => {
    const value = table.values.of(key);
    const isZero = 'value' in value && /^0+$/.test(value.value.toString());
    return autoIncrement && (key.length === 0 || value.kind === 'null' || isZero);
  };
  if (keys.some(isGenerated)) {
    const [key = [], another] = keys;
    // Two routers may choose one id, and only a plain INSERT then fails and can be tried again.
    const overwrites = statement.tokens.some(
      ({ keyword }, at) => keyword === 'DUPLICATE' || (at < table.ref.start && /^(REPLACE|IGNORE)$/.test(keyword)),
    );
    const [first] = key;
    const start = first ? statement.tokens.indexOf(first) : -1;
    const value = `LAST_INSERT_ID(${first && table.values.isParameter(first) ? `IF(? IS NULL, ${chosenId}, ${chosenId})` : chosenId})`;
    const edits = first ? [{ start, end: start + key.length, text: value }] : addKey(value);
    if (!another && !overwrites && unique && edits.length > 0) return edits;
    throw refusal(
      `the sharding key ${name} is generated only by a plain INSERT of one row, and only if it is unique by itself. Give its values`,
    );
  }
  const [shard, ...others] = new Set(keys.map((key) => table.shardOf(key, true)));
  if (!shard || others.includes(undefined)) {
    throw refusal(`every row must give the sharding key ${name} as a literal or a parameter that fits the column`);
  }
  if (others.length > 0)
    throw refusal(
      `its rows belong to ${others.length + 1} shards, and it could be half applied. Insert each shard's rows apart`,
    );
  return shard;
}
