import type { Check, Side } from '@railswitch/contract';
import { type ForeignKey, quoteId, quoteTable, readForeignKeys, type TableName } from '@railswitch/mysql';
import { settle } from '../../async/index.ts';
import { fail } from '../../preflight/index.ts';
import { isOurs } from '../../registry/index.ts';
import { type Connected, type Layout, serversOf, some } from '../facts.ts';
import { otherSide } from '../../traffic/index.ts';

const dropSql = ({ child, name }: ForeignKey) => `ALTER TABLE ${quoteTable(child)} DROP FOREIGN KEY ${quoteId(name)}`;

/** Foreign keys that a switch away from `from` would cut: by leaving one end behind, or by sharding. */
export async function checkForeignKeys(context: Connected, layout: Layout, from: Side): Promise<Check[]> {
  const { shards } = layout[from];
  const names = new Set(layout.tables.map(({ name }) => name));
  const checks = await settle(
    serversOf(shards).map(async (server) => {
      const databases = new Set(shards.filter(({ primary }) => primary === server).map(({ database }) => database));
      const moves = ({ database, table }: TableName) => databases.has(database) && names.has(table);
      const keys = (await context.sessions.use(server, readForeignKeys)).filter(({ child }) => !isOurs(child.table));
      const inside = (key: ForeignKey) =>
        moves(key.child) && moves(key.parent) && key.child.database === key.parent.database;
      const cut = keys.filter((key) => (moves(key.child) || moves(key.parent)) && !inside(key));
      return [
        ...leftBehind(server, keys, cut, moves),
        ...keys.filter(inside).flatMap((key) => acrossShards(layout, otherSide(from), key)),
      ];
    }),
  );
  return [...new Map(checks.flat().map((check) => [check.detail, check])).values()];
}

function leftBehind(
  server: string,
  keys: ForeignKey[],
  cut: ForeignKey[],
  moves: (table: TableName) => boolean,
): Check[] {
  const [first] = cut;
  if (!first) return [];
  const home = (moves(first.child) ? first.child : first.parent).database;
  // The tables at the far ends bring their own foreign keys with them.
  const needed = new Map<string, TableName>();
  const need = ({ child, parent }: ForeignKey) => {
    for (const end of [child, parent]) if (!moves(end)) needed.set(quoteTable(end), end);
  };
  cut.forEach(need);
  for (const name of needed.keys()) {
    keys.filter(({ child, parent }) => quoteTable(child) === name || quoteTable(parent) === name).forEach(need);
  }
  const shown = [
    ...new Set([...needed.values()].map(({ database, table }) => (database === home ? table : `${database}.${table}`))),
  ];
  const movable = shown.length > 0 && [...needed.values()].every(({ database }) => database === home);
  const detail =
    `The move would cut the foreign key ${some([...new Set(cut.map(({ name }) => name))])}.` +
    (shown.length > 0 ? ` The tables also need ${some(shown.sort(), 100)}.` : '');
  const remedy = `${movable ? 'Move those tables too, or drop' : 'Tables of other databases cannot move along, so drop'} the foreign keys: ${some(cut.map(dropSql), 3)}`;
  return [fail('foreign-keys', detail, remedy, server)];
}

/** A child row finds its parent on its own shard if the parent is on every shard, or if both go by the same value. */
function acrossShards(layout: Layout, to: Side, key: ForeignKey): Check[] {
  const keyOf = ({ table }: TableName) => layout.tables.find(({ name }) => name === table)?.[to];
  const [child, parent] = [keyOf(key.child), keyOf(key.parent)];
  if (layout[to].shards.length === 1 || !parent) return [];
  const together =
    child?.function === parent.function &&
    key.columns.some((column, at) => column === child.column && key.parentColumns[at] === parent.column);
  if (together) return [];
  const detail = `Sharding would cut the foreign key ${key.name}: a row of ${key.child.table} and its parent in ${key.parent.table} could land on different shards.`;
  const remedy = `Shard both tables by a column of that key with the same function, make ${key.parent.table} a reference table, or drop the foreign key.`;
  return [fail('foreign-keys', detail, remedy)];
}
