import { splitTokens, type Token } from '@railswitch/mysql';
import type { Statement } from '../sql/index.ts';
import type { ServedShard } from '../topology/index.ts';
import { type Clause, clausesOf, conjuncts, enclosed, splitAt } from './clauses.ts';
import { isInteger } from './columns.ts';
import type { KeyedTable } from './keyed-table.ts';

/** A condition of the form `a = b` or `a IN (b, c)`. */
interface Comparison {
  left: Token[];
  right: Token[][];
  /** Where its ON clause starts; nothing in WHERE. */
  on: number | undefined;
}

export interface Outline {
  clauses: Clause[];
  comparisons: Comparison[];
}

const outlines = new WeakMap<Statement, Outline>();

export function outlineOf(statement: Statement): Outline {
  const known = outlines.get(statement);
  if (known) return known;
  const clauses = clausesOf(statement.tokens);
  const comparisons = clauses.flatMap(({ keyword, start, body }) => {
    if (keyword !== 'WHERE' && keyword !== 'ON') return [];
    const on = keyword === 'ON' ? start : undefined;
    return conjuncts(body).flatMap((condition) => {
      const [left, right, more] = splitAt(
        condition,
        (operator) => operator === '=' || operator === '<=>' || operator === 'IN',
      );
      if (!left || !right || more) return [];
      if (right.keyword === 'IN') return { left: left.body, right: splitTokens(enclosed(right.body) ?? [], ','), on };
      return [
        { left: left.body, right: [right.body], on },
        { left: right.body, right: [left.body], on },
      ];
    });
  });
  outlines.set(statement, { clauses, comparisons });
  return { clauses, comparisons };
}

/** The shards that WHERE confines a table's rows to; nothing if it does not fix the key. */
export function confinedTo(table: KeyedTable, { comparisons }: Outline): ServedShard[] | undefined {
  let fewest: Set<ServedShard> | undefined;
  for (const { left, right, on } of comparisons) {
    if (on !== undefined || !table.isKey(left)) continue;
    const shards = right.map((expression) => table.shardOf(expression, false));
    if (!shards.every((shard) => shard !== undefined)) continue;
    const distinct = new Set(shards);
    if (!fewest || distinct.size < fewest.size) fewest = distinct;
  }
  return fewest && [...fewest];
}

/** The one shard that holds every row of a join, if its keys are fixed or are joined to keys that are. */
export function commonShard(tables: KeyedTable[], outline: Outline): ServedShard | undefined {
  const fixed = new Map<KeyedTable, ServedShard>();
  for (const table of tables) {
    const [shard, another] = confinedTo(table, outline) ?? [];
    if (shard && !another) fixed.set(table, shard);
  }
  const outer = new Set(
    outline.clauses.map(({ keyword }) => keyword).filter((keyword) => /^(LEFT|RIGHT)$/.test(keyword)),
  );
  // The ON of an outer join confines only the table that it joins.
  const confines = (table: KeyedTable, on: number | undefined) =>
    on === undefined ||
    outer.size === 0 ||
    (!outer.has('RIGHT') &&
      tables.findLast(({ ref }) => ref.start < on) === table &&
      joinedAt(outline, on) < table.ref.start);
  for (let round = 1; round < tables.length; round++) {
    for (const { left, right, on } of outline.comparisons) {
      const table = tables.find((each) => each.isKey(left));
      const other = right.length === 1 ? tables.find((each) => each.isKey(right[0] ?? [])) : undefined;
      const shard = other && fixed.get(other);
      if (table && shard && !fixed.has(table) && alike(table, other) && confines(table, on)) fixed.set(table, shard);
    }
  }
  const [shard, another] = new Set(fixed.values());
  return fixed.size === tables.length && !another ? shard : undefined;
}

const joinedAt = ({ clauses }: Outline, on: number) => clauses.findLast(({ start }) => start < on)?.start ?? on;

const alike = (a: KeyedTable, b: KeyedTable) =>
  a.shardKey.function === b.shardKey.function && isInteger(a.key) === isInteger(b.key);
