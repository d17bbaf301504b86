import { splitTokens, type Token } from '@railswitch/mysql';
import type { Edit, Statement } from '../sql/index.ts';
import type { Clause } from './clauses.ts';
import type { Outline } from './conditions.ts';
import type { KeyedTable } from './keyed-table.ts';
import { across, type Fold, hasAggregate, SelectList } from './select-list.ts';
import type { SortKey } from './sort-keys.ts';

/** What to ask of each shard, and how to make one answer of theirs. */
export interface Scatter {
  edits: Edit[];
  /** How many columns the edits add at the end of a row, and how many parameters they take off the end. */
  hiddenColumns: number;
  droppedParameters: number;
  /** Present when rows of several shards may belong to one group. Without keys, all rows do. */
  groups: { keys: SortKey[]; folds: Fold[] } | undefined;
  order: { key: SortKey; descending: boolean }[];
  offset: number;
  limit: number;
}

const modifiers =
  /^(ALL|DISTINCT|DISTINCTROW|HIGH_PRIORITY|STRAIGHT_JOIN|SQL_(SMALL_RESULT|BIG_RESULT|BUFFER_RESULT|NO_CACHE))$/;
const unmergeable = /^(OVER|ROLLUP|INTO|SQL_CALC_FOUND_ROWS|:=)$/;

/** Plans a SELECT of one sharded table over several shards. */
export function planScatter({ tokens, tables }: Statement, table: KeyedTable, { clauses }: Outline): Scatter {
  const clause = (keyword: string) => clauses.find((each) => each.keyword === keyword);
  const list = (keyword: string) => (clause(keyword) ? splitTokens(clause(keyword)?.body.slice(1) ?? [], ',') : []);
  const [select, from] = [clause('SELECT'), clause('FROM')];
  if (select?.start !== 0 || !from) throw across(`A statement that starts with ${tokens[0]?.text}`);
  const misfit = tokens.find(({ keyword }) => unmergeable.test(keyword));
  if (misfit) throw across(misfit.keyword);
  const firstItem = select.body.findIndex(({ keyword }) => !modifiers.test(keyword));
  const distinct = select.body.slice(0, firstItem).some(({ keyword }) => keyword.startsWith('DISTINCT'));
  const items = new SelectList(splitTokens(select.body.slice(firstItem), ','), table, tables.length > 1);

  const aggregated = hasAggregate(tokens);
  if (aggregated && tokens.findLastIndex(({ keyword }) => keyword === 'SELECT') > 0)
    throw across('An aggregate with a subquery');
  if (distinct && (aggregated || clause('GROUP'))) throw across('DISTINCT with grouping');
  const grouping = distinct
    ? items.all.map(({ expression }) => expression)
    : list('GROUP').map((term) => (items.column(term) ? term : items.resolve(term)));
  // Groups that include the sharding key never span shards.
  const local = grouping.some(
    (term) => items.column(term) === table.key || (distinct && term.length === 1 && term[0]?.keyword === '*'),
  );
  const merged = !local && (aggregated || grouping.length > 0);
  if (merged && clause('HAVING')) throw across('HAVING');
  const groups = merged
    ? {
        keys: grouping.map((term) => items.columnKey(term, 'Grouping by an expression')),
        folds: items.folds(grouping.length > 0),
      }
    : undefined;

  const order = (merged && grouping.length === 0 ? [] : list('ORDER')).flatMap((written) => {
    const direction = /^(ASC|DESC)$/.exec(written.at(-1)?.keyword ?? '')?.[0];
    const term = direction ? written.slice(0, -1) : written;
    return term[0]?.keyword === 'NULL' && term.length === 1
      ? []
      : { key: items.sortKey(items.resolve(term)), descending: direction === 'DESC' };
  });

  const limitClause = clause('LIMIT');
  const { offset, limit } = limitOf(limitClause, table);
  const edits: Edit[] = [
    { start: from.start, end: from.start, text: items.hidden.sql.map((sql) => `, ${sql} `).join('') },
  ];
  if (limitClause) {
    const text = `LIMIT ${merged ? Number.MAX_SAFE_INTEGER : Math.min(offset + limit, Number.MAX_SAFE_INTEGER)}`;
    edits.push({ start: limitClause.start, end: limitClause.start + 1 + limitClause.body.length, text });
  }
  const droppedParameters = limitClause?.body.filter((token) => table.values.isParameter(token)).length ?? 0;
  return { edits, hiddenColumns: items.hidden.sql.length, droppedParameters, groups, order, offset, limit };
}

function limitOf(clause: Clause | undefined, { values }: KeyedTable): { offset: number; limit: number } {
  if (!clause) return { offset: 0, limit: Infinity };
  const number = (token: Token | undefined) => {
    const given = values.of(token ? [token] : []);
    const text =
      token && 'value' in given && (given.kind === 'integer' || values.isParameter(token))
        ? given.value.toString()
        : '';
    if (!/^\d+$/.test(text)) throw across('This LIMIT');
    return Number(text);
  };
  const [first, separator, second, more] = clause.body;
  if (!separator) return { offset: 0, limit: number(first) };
  if (more || !/^(,|OFFSET)$/.test(separator.keyword)) throw across('This LIMIT');
  return separator.keyword === ','
    ? { offset: number(first), limit: number(second) }
    : { offset: number(second), limit: number(first) };
}
