import type { Column } from '@railswitch/mysql';

const BITS: Record<string, bigint> = { tinyint: 8n, smallint: 16n, mediumint: 24n, int: 32n, bigint: 64n, float: 25n };
/** Keeps ids far below 2^53, where JavaScript and JSON clients would round them. */
const LARGEST_BLOCK = 10n ** 10n;
/** One switch spends at most about this fraction of the ids that a column has left. */
const SHARE = 16n;

export function largestId({ dataType, unsigned }: Pick<Column, 'dataType' | 'unsigned'>): bigint {
  return 2n ** ((BITS[dataType] ?? 54n) - (unsigned ? 0n : 1n)) - 1n;
}

/**
 * The next id for each of several shards: the start of a block of its own, at least one block above `next`. Clients
 * then need no settings to keep ids unique, and the old side can go on issuing ids until the switch. Where the column
 * has too few ids left for that, every shard gets `next`.
 */
export function blockStarts(next: bigint, shards: number, largest: bigint): bigint[] {
  const room = (largest - next) / (SHARE * BigInt(shards));
  const rounded = room < 1n ? 0n : 10n ** BigInt(String(room).length - 1);
  const block = rounded < LARGEST_BLOCK ? rounded : LARGEST_BLOCK;
  return Array.from({ length: shards }, (_, shard) => (block ? (next / block + 2n + BigInt(shard)) * block : next));
}
