import type { SeenJoin } from '@railswitch/contract';
import { fromWire, SqlError } from '../protocol/index.ts';
import type { Statement, TableRef } from '../sql/index.ts';
import type { Atlas, Layout, Target } from './atlas.ts';
import type { Claim } from './holds.ts';

export interface Located {
  ref: TableRef;
  layout: Layout;
}

/** Where a statement's tables are, under one atlas and for one default database. */
export interface Route {
  atlas: Atlas;
  target: Target | undefined;
  /** Leaves out those of databases that are no keyspace, such as information_schema. */
  tables: Located[];
  mentions: Located[];
  /** That of the first table, else of a stored function that has moved. Without one the statement needs no table. */
  layout: Layout | undefined;
  claims: Claim[];
  join: SeenJoin | undefined;
}

export const unknownKeyspace = (name: string) =>
  SqlError.of('unknownDatabase', `Unknown database '${name}': name a keyspace, alone or with @replica or @rdonly`);

export function findRoute(
  atlas: Atlas,
  statement: Statement,
  target: Target | undefined,
  temporary: ReadonlyMap<string, Layout>,
): Route {
  const targetOf = ({ qualifier }: TableRef) =>
    qualifier === undefined ? target : atlas.target(qualifier, target?.role);
  const locate = (ref: TableRef) => {
    const named = targetOf(ref);
    if (!named) return [];
    const layout = temporary.get(ref.name) ?? atlas.layoutOf(named, ref.name);
    if (!layout) throw unknownKeyspace(atlas.ruleFor(named, ref.name) ?? named.keyspace);
    return { ref, layout };
  };
  if (!target && statement.tables.some(({ qualifier }) => qualifier === undefined)) {
    throw SqlError.of('noDatabase', 'No database selected');
  }
  const tables = statement.tables.flatMap(locate);
  const mentions = statement.mentions
    .filter((ref) => ref.qualifier !== undefined || (target && atlas.ruleFor(target, ref.name)))
    .flatMap(locate);
  const layout = (tables[0] ?? mentions[0])?.layout;
  // What a stored program or dynamic SQL touches is out of sight.
  const opaque = statement.kind === 'call' || statement.kind === 'dynamic' || tables.length === 0;
  const claims = (tables.length > 0 ? tables : mentions)
    .filter((each) => each.layout.role === 'primary')
    .map((each) => ({ layout: each.layout, table: opaque ? undefined : each.ref.name }));
  if (statement.kind === 'dynamic' && target?.role === 'primary')
    claims.push(...atlas.layoutsOf(target).map((each) => ({ layout: each, table: undefined })));
  return { atlas, target, tables, mentions, layout, claims, join: joinOf(statement, tables) };
}

function joinOf({ kind, shape }: Statement, tables: Located[]): SeenJoin | undefined {
  const keyspace = tables[0]?.layout.keyspace.name;
  const names = new Set(
    tables.filter(({ layout }) => layout.keyspace.name === keyspace).map(({ ref }) => ref.name.slice(0, 64)),
  );
  if (!keyspace || names.size < 2 || (kind !== 'read' && kind !== 'write')) return undefined;
  const sql = fromWire(shape.slice(0, 2000)).replace(/\s+/g, ' ').trim().slice(0, 500);
  return { keyspace, tables: [...names].slice(0, 64), sql };
}
