import { createCipheriv, createHash } from 'node:crypto';
import { Problem, type ShardKey } from '@railswitch/contract';
import xxhash from 'xxhash-wasm';

export type ShardFunction = ShardKey['function'];

const xxh = await xxhash();
// Blocks are enciphered independently, so one cipher serves every value.
const des = createCipheriv('des-ede3', Buffer.alloc(24), null).setAutoPadding(false);

function bigEndian(value: Buffer): Buffer | null {
  const text = value.toString('latin1');
  if (!/^-?\d+$/.test(text)) return null;
  const number = BigInt(text);
  if (number < -(2n ** 63n) || number >= 2n ** 64n) return null;
  const id = Buffer.allocUnsafe(8);
  id.writeBigUInt64BE(BigInt.asUintN(64, number));
  return id;
}

/** Each gives null for a value that it is not defined on. */
export const shardFunctions: Record<ShardFunction, (value: Buffer) => Buffer | null> = {
  numeric: bigEndian,
  hash(value) {
    const block = bigEndian(value);
    return block && des.update(block);
  },
  xxhash(value) {
    const id = Buffer.allocUnsafe(8);
    id.writeBigUInt64LE(xxh.h64Raw(value));
    return id;
  },
  binary_md5: (value) => createHash('md5').update(value).digest(),
};

/** `value` is as the text protocol gives it: decimal digits for an integer. */
export function keyspaceId(fn: ShardFunction, value: Buffer): Buffer {
  const id = shardFunctions[fn](value);
  if (id) return id;
  const shown = JSON.stringify(value.toString('utf8', 0, 40));
  throw new Problem('bad-request', `The sharding function ${fn} takes a 64-bit integer, and ${shown} is not one.`);
}
