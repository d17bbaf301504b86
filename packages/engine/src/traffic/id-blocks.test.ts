import fc from 'fast-check';
import { expect, test } from 'vitest';
import { blockStarts, largestId } from './id-blocks.ts';

test('blocks are round, and start above the ids in use', () => {
  const largest = largestId({ dataType: 'int', unsigned: false });
  expect(largest).toBe(2_147_483_647n);
  expect(blockStarts(900n, 2, largest)).toEqual([20_000_000n, 30_000_000n]);
  expect(blockStarts(120n, 4, largestId({ dataType: 'tinyint', unsigned: false }))).toEqual([120n, 120n, 120n, 120n]);
});

test('no shard starts below the counter, and a switch spends at most an eighth of the ids that are left', () => {
  const column = fc.record({
    dataType: fc.constantFrom('tinyint', 'smallint', 'mediumint', 'int', 'bigint'),
    unsigned: fc.boolean(),
  });
  const counter = column.map(largestId).chain((largest) => fc.tuple(fc.constant(largest), fc.bigInt(1n, largest)));
  fc.assert(
    fc.property(counter, fc.integer({ min: 2, max: 1024 }), ([largest, next], shards) => {
      const starts = blockStarts(next, shards, largest);
      expect(starts[0]).toBeGreaterThanOrEqual(next);
      expect(starts.at(-1) - next).toBeLessThanOrEqual((largest - next) / 8n);
      expect(new Set(starts).size).toBe(largest - next >= 16n * BigInt(shards) ? shards : 1);
    }),
    { seed: 50 },
  );
});
