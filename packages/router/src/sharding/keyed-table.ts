import type { ShardKey } from '@railswitch/contract';
import { type Token, sameName } from '@railswitch/mysql';
import { refusal } from '../protocol/index.ts';
import type { TableRef } from '../sql/index.ts';
import type { Layout, ServedShard } from '../topology/index.ts';
import { columnName } from './clauses.ts';
import { keyBytes, type TableColumn } from './columns.ts';
import type { Values } from './values.ts';

/** A sharded table as one statement sees it. */
export class KeyedTable {
  readonly key: TableColumn;

  constructor(
    readonly ref: TableRef,
    readonly layout: Layout,
    readonly shardKey: ShardKey,
    readonly columns: TableColumn[],
    readonly values: Values,
    private readonly utf8: boolean,
  ) {
    const key = columns.find(({ name }) => sameName(name, shardKey.column));
    if (!key) throw refusal(`table ${ref.name} has no column ${shardKey.column}, which is its sharding key`);
    this.key = key;
  }

  /** The column of this table that the tokens name. */
  column(tokens: Token[]): TableColumn | undefined {
    const named = columnName(tokens);
    if (!named || (named.table !== undefined && !sameName(named.table, this.ref.alias ?? this.ref.name)))
      return undefined;
    return this.columns.find(({ name }) => sameName(name, named.column));
  }

  isKey(tokens: Token[]): boolean {
    return this.column(tokens) === this.key;
  }

  /** The shard for a key with the expression's value, if that is certain. */
  shardOf(expression: Token[], stored: boolean): ServedShard | undefined {
    const bytes = keyBytes(this.key, this.values.of(expression), { stored, utf8: this.utf8 });
    return bytes && this.layout.shardOf(this.shardKey.function, bytes);
  }
}
