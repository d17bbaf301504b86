import { isName, type Token, sameName } from '@railswitch/mysql';
import { fromWire, refusal } from '../protocol/index.ts';
import { columnName, enclosed } from './clauses.ts';
import type { TableColumn } from './columns.ts';
import type { KeyedTable } from './keyed-table.ts';
import { HiddenColumns, type SortKey } from './sort-keys.ts';

/** How two shards' cells of one group become one. */
export type Fold = { cell: number; by: 'sum' } | { cell: number; by: 'least' | 'greatest'; key: SortKey };

interface Item {
  expression: Token[];
  alias: string | undefined;
}

const aggregates =
  /^(COUNT|SUM|MIN|MAX|AVG|GROUP_CONCAT|BIT_(AND|OR|XOR)|JSON_(ARRAY|OBJECT)AGG|STD|STDDEV(_POP|_SAMP)?|VAR_(POP|SAMP)|VARIANCE|ST_COLLECT)$/;

export const hasAggregate = (tokens: Token[]) =>
  tokens.some(({ keyword }, at) => aggregates.test(keyword) && tokens[at + 1]?.keyword === '(');
const isStar = ({ expression }: Item) => expression.at(-1)?.keyword === '*';
export const across = (what: string) =>
  refusal(`${what} cannot be answered across shards. Fix the sharding key with = in WHERE, or rephrase it`);

/** A select list, with the hidden columns that merging adds to it. */
export class SelectList {
  readonly all: Item[];
  readonly hidden: HiddenColumns;
  private readonly extremes = new Map<Token[], SortKey>();

  constructor(
    written: Token[][],
    private readonly table: KeyedTable,
    private readonly joined: boolean,
  ) {
    this.hidden = new HiddenColumns(table.ref.alias ?? table.ref.name);
    this.all = written.map((tokens) => {
      const [last, before] = [tokens.at(-1), tokens.at(-2)];
      const named = last && before && (isName(before) || before.keyword === ')' || before.keyword === '?');
      const quoted = last && before?.keyword === 'AS' ? table.values.written(last)?.slice(1, -1) : undefined;
      if (!named || !(isName(last) || quoted)) return { expression: tokens, alias: undefined };
      return { expression: tokens.slice(0, before.keyword === 'AS' ? -2 : -1), alias: fromWire(quoted ?? last.value) };
    });
  }

  /** The item that a term of ORDER BY or GROUP BY means by position, alias or repetition; else the term itself. */
  resolve(term: Token[]): Token[] {
    const position =
      term.length === 1 && term[0] && !this.table.values.isParameter(term[0]) ? this.table.values.of(term) : undefined;
    if (position?.kind === 'integer') {
      const upTo = this.all.slice(0, Number(position.value));
      if (upTo.length < position.value || upTo.some(isStar)) throw across('A position after * or past the select list');
      return upTo.at(-1)?.expression ?? term;
    }
    const name = term.length === 1 ? columnName(term)?.column : undefined;
    const text = (tokens: Token[]) =>
      tokens.map((token) => this.table.values.written(token) ?? token.value.toLowerCase()).join(' ');
    const aliased = this.all.find(({ alias }) => name !== undefined && alias !== undefined && sameName(alias, name));
    return (
      (
        aliased ??
        this.all.find(
          ({ expression }) =>
            text(expression) === text(term) && !expression.some((token) => this.table.values.isParameter(token)),
        )
      )?.expression ?? term
    );
  }

  /** In a join, a bare name may be another table's. */
  column(term: Token[]): TableColumn | undefined {
    return this.joined && term.length === 1 ? undefined : this.table.column(term);
  }

  columnKey(term: Token[], what: string, aggregate = ''): SortKey {
    const column = this.column(term);
    const name = columnName(term)?.column;
    if (!column)
      throw across(
        name === undefined ? what : `Comparing ${name}, which is not named as a column of ${this.table.ref.name},`,
      );
    return this.hidden.keyOf(column, aggregate);
  }

  sortKey(term: Token[]): SortKey {
    const cell = this.all.findIndex(({ expression }) => expression === term);
    if (cell < 0 || !hasAggregate(term)) return this.columnKey(term, 'ORDER BY an expression');
    const fold = this.fold(term, cell);
    return fold.by === 'sum' ? { cell, as: 'total' } : fold.key;
  }

  folds(grouped: boolean): Fold[] {
    return this.all.flatMap(({ expression }, cell) => {
      if (hasAggregate(expression)) return this.fold(expression, cell);
      if (!grouped && this.table.values.of(expression).kind === 'unknown') throw across('A column beside aggregates');
      return [];
    });
  }

  private fold(expression: Token[], cell: number): Fold {
    const name = expression[0]?.keyword ?? '';
    const argument = enclosed(expression.slice(1));
    if (this.all.some(isStar)) throw across('* beside aggregates');
    if (!argument || !aggregates.test(name)) throw across('An expression around an aggregate');
    if (name === 'MIN' || name === 'MAX') {
      const key = this.extremes.get(expression) ?? this.columnKey(argument, `${name} of an expression`, name);
      this.extremes.set(expression, key);
      return { cell, by: name === 'MIN' ? 'least' : 'greatest', key };
    }
    if (name !== 'COUNT' && name !== 'SUM') throw across(name === 'AVG' ? 'AVG (ask for SUM and COUNT)' : name);
    if (argument[0]?.keyword === 'DISTINCT' && !this.table.isKey(argument.slice(1))) throw across(`${name}(DISTINCT)`);
    return { cell, by: 'sum' };
  }
}
