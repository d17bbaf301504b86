import type { Dialect } from '@railswitch/mysql';
import { type Parameter, refusal } from '../protocol/index.ts';
import { analyse, type Edit, type Statement, type Template } from '../sql/index.ts';
import type { Layout, Route, ServedShard } from '../topology/index.ts';
import type { TableColumn } from './columns.ts';
import { commonShard, confinedTo, outlineOf } from './conditions.ts';
import { KeyedTable } from './keyed-table.ts';
import { planScatter, type Scatter } from './scatter.ts';
import { Values } from './values.ts';
import { listsNoColumns, placeInsert, requireKeyKept } from './writes.ts';

export type Plan =
  | { type: 'one'; shard: ServedShard }
  | { type: 'scatter'; shards: ServedShard[]; scatter: Scatter }
  /** An INSERT whose sharding key the router generates. The edits are to `statement`. */
  | { type: 'generate'; table: KeyedTable; statement: Statement; edits: Edit[] };

export interface Planning {
  statement: Statement;
  template: Template;
  parameters: Parameter[];
  dialect: Dialect;
  /** Whether the client's text is UTF-8. */
  utf8: boolean;
  /** `fresh` asks for them as they are now, where their order matters. */
  columnsOf(table: string, fresh: boolean): Promise<TableColumn[]>;
}

/** MySQL's own limit for a join. */
const maxJoined = 61;

/** Finds the shards of a sharded keyspace that a statement needs, or refuses it with the reason. */
export async function plan(route: Route, layout: Layout, planning: Planning): Promise<Plan> {
  const { template, parameters, dialect, utf8 } = planning;
  const statement = planning.statement.abridged ? analyse(template.shape, dialect) : planning.statement;
  const { kind, tokens } = statement;
  const verb = tokens[0]?.keyword ?? '';
  const keyspace = layout.keyspace.name;
  if (kind === 'describe' || (kind === 'read' && route.tables.length === 0))
    return { type: 'one', shard: layout.first };
  if ((kind !== 'read' && kind !== 'write') || verb === 'LOAD') {
    const remedy =
      kind === 'ddl' ? '. Use a schema change' : kind === 'lock' ? '. With mysqldump, use --single-transaction' : '';
    throw refusal(`${verb} cannot run on the sharded keyspace ${keyspace}${remedy}`);
  }

  if (route.tables.length > maxJoined) throw refusal(`it names over ${maxJoined} tables`);
  const values = new Values(statement, template, parameters, dialect);
  const inserts = verb === 'INSERT' || verb === 'REPLACE';
  const tables: KeyedTable[] = [];
  for (const { ref } of route.tables) {
    if (layout.isReference(ref.name)) {
      if (kind === 'read' || ref.nested) continue;
      throw refusal(
        `the reference table ${ref.name} has a copy on every shard, and a write to them could be half applied`,
      );
    }
    const shardKey = layout.shardKey(ref.name);
    const columns = await planning.columnsOf(ref.name, inserts && listsNoColumns(statement));
    if (!shardKey)
      throw refusal(`table ${ref.name} has no sharding key in keyspace ${keyspace}, and is no reference table`);
    tables.push(new KeyedTable(ref, layout, shardKey, columns, values, utf8));
  }
  const [table] = tables;
  if (!table) return { type: 'one', shard: layout.first };

  const outline = outlineOf(statement);
  if (
    tables.some(({ ref }) => ref.nested) ||
    outline.clauses.some(({ keyword }) => /^(UNION|EXCEPT|INTERSECT)$/.test(keyword))
  ) {
    throw refusal('a sharded table cannot be used in a subquery, in parentheses or in a UNION');
  }
  if (inserts) {
    const placed = placeInsert(statement, table, outline);
    if (Array.isArray(placed)) return { type: 'generate', table, statement, edits: placed };
    requireKeyKept(table, placed, outline, true);
    return { type: 'one', shard: placed };
  }
  const shard = commonShard(tables, outline);
  if (shard) {
    for (const each of kind === 'write' ? tables : []) requireKeyKept(each, shard, outline, false);
    return { type: 'one', shard };
  }
  const condition = tables.map(({ ref, key }) => `${ref.alias ?? ref.name}.${key.name}`).join(' and ');
  if (kind === 'write')
    throw refusal(
      `it could change rows on several shards and be half applied. Confine ${condition} to one shard with = in WHERE`,
    );
  // Each row of the answer must stem from one row of the sharded table; an outer join to it would add rows on every shard.
  const leads =
    tokens[table.ref.start - 1]?.keyword === 'FROM' && !outline.clauses.some(({ keyword }) => keyword === 'RIGHT');
  if (tables.length > 1 || !leads) {
    throw refusal(
      `a join cannot span shards, but for one sharded table followed by reference tables. Confine ${condition} to one shard with = in WHERE`,
    );
  }
  return {
    type: 'scatter',
    shards: confinedTo(table, outline) ?? layout.shards,
    scatter: planScatter(statement, table, outline),
  };
}
