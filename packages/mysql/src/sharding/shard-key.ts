import { isBinary, isInteger, isText, isZerofill } from '../catalog/column-types.ts';
import type { Column } from '../catalog/table.ts';
import type { ShardFunction } from './keyspace-id.ts';

const EXACT_TYPES = 'VARBINARY, or VARCHAR with COLLATE utf8mb4_0900_bin';

function refusal(column: Column, fn: ShardFunction): string | null {
  const { dataType, collation } = column;
  if (column.nullable) return 'it can be NULL, and NULL belongs to no shard. Make it NOT NULL';
  if (fn === 'hash' || fn === 'numeric') {
    return isInteger(column) ? null : `${fn} takes integers, and its type is ${dataType}. Use xxhash or binary_md5`;
  }
  if (isZerofill(column)) return `ZEROFILL changes the text that ${fn} hashes. Use hash, or remove ZEROFILL`;
  if (isInteger(column) || isBinary(column)) return null;
  if (!isText(column)) return `${fn} takes integers and strings, and its type is ${dataType}. Use another column`;
  if (collation !== 'utf8mb4_0900_bin') {
    const alike = collation?.endsWith('_bin') ? 'trailing spaces' : 'letter case, accents or ignorable characters';
    return `under its collation ${collation}, values that differ in ${alike} are equal but would land on different shards. Change it to ${EXACT_TYPES}`;
  }
  if (dataType !== 'char') return null;
  return `CHAR drops trailing spaces, so a row could be sent to one shard and looked for on another. Change it to ${EXACT_TYPES}`;
}

/** Why a column cannot be a sharding key under a function, with the remedy; null if it can. */
export function shardKeyRefusal(column: Column, fn: ShardFunction): string | null {
  const reason = refusal(column, fn);
  return reason && `Column ${column.name} cannot be a sharding key: ${reason}.`;
}
