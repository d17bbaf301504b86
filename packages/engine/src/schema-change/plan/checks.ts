import type { Check, Keyspace } from '@railswitch/contract';
import { sameName } from '@railswitch/mysql';
import { keepsOrder } from '../carried-key.ts';
import { checkTable, fail, warn } from '../../preflight/index.ts';
import { columnOf } from '../columns.ts';
import type { Site, TableChange } from '../facts.ts';
import { sameShape, type Shape } from '../shape.ts';

/** One shard's tables: they must be like the first shard's, and fit to be copied. */
export function checkShard({ server, database }: Site, shapes: Map<string, Shape>, changes: TableChange[]): Check[] {
  return changes
    .flatMap(({ name, before, carried, instant }) => {
      const shape = shapes.get(name);
      if (!sameShape(shape, before)) {
        return [
          fail(
            'same-definition',
            `${database}.${name} is not defined as it is on the first shard.`,
            'Make the shards alike first.',
          ),
        ];
      }
      if (!shape || !carried || instant) return [];
      const elsewhere = / DATA DIRECTORY ?=/.test(shape.options);
      const remedy = "Run MySQL's own ALTER, which keeps the file where it is.";
      return elsewhere
        ? [fail('data-directory', `${database}.${name} has a DATA DIRECTORY.`, remedy)]
        : checkTable(shape.table);
    })
    .map((check) => ({ ...check, server }));
}

/** Rows stay on their shards, so the column that put them there must stay as it is. */
export function checkShardKey(keyspace: Keyspace, { name, before, after, carried }: TableChange): Check[] {
  if (keyspace.shards.length === 1 || !after || keyspace.referenceTables.includes(name)) return [];
  const key = keyspace.shardKeys[name];
  if (!key)
    return before
      ? []
      : [
          warn(
            'shard-key',
            `${name} is created on every shard. Give it a sharding key in the keyspace before it is used.`,
          ),
        ];
  const now = after.table.columns.find((column) => sameName(column.name, key.column));
  const origin = carried?.find(([, to]) => to === now?.name)?.[0];
  const old = before && origin !== undefined && sameName(origin, key.column) ? columnOf(before, origin) : null;
  if (now && (!carried || (old && keepsOrder(old, now) && (old.nullable || !now.nullable)))) return [];
  const remedy = 'Leave the column as it is, or move the table to a keyspace with another sharding key.';
  return [fail('shard-key', `${key.column} is the sharding key of ${name}, so it can only be widened.`, remedy)];
}

/** Each shard's counter runs in a block of its own, which is what keeps ids unique across them. */
export function checkShardIds({ shards }: Keyspace, { name, before, after, carried, counter }: TableChange): Check[] {
  const counts = (shape: Shape | null) => shape?.table.columns.some(({ autoIncrement }) => autoIncrement);
  if (shards.length === 1 || !counts(after)) return [];
  if (!carried || !counts(before)) {
    return [warn('shard-ids', `Each shard counts the ids of ${name} by itself, so the same id can appear on several.`)];
  }
  const detail = `One AUTO_INCREMENT value would make every shard of ${name} hand out the same ids.`;
  return counter === null ? [] : [fail('shard-ids', detail, "Set each shard's counter in MySQL.")];
}
