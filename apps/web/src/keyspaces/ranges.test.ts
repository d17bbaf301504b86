import fc from 'fast-check';
import { expect, test } from 'vitest';
import { extent, inOrder, span, splitEvenly } from './ranges.ts';

test.each([
  ['-', 1, ['-']],
  ['-', 3, ['-55', '55-aa', 'aa-']],
  ['-', 4, ['-40', '40-80', '80-c0', 'c0-']],
  ['80-', 2, ['80-c0', 'c0-']],
  ['40-41', 2, ['40-4080', '4080-41']],
])('%s in %i parts', (range, parts, expected) => expect(splitEvenly(range, parts)).toEqual(expected));

test('parts cover their range exactly, in order and evenly', () => {
  const size = (range: string) => extent(range).to - extent(range).from;
  const parts = fc.integer({ min: 1, max: 256 });
  fc.assert(
    fc.property(parts, fc.nat(), parts, (outer, index, inner) => {
      const range = splitEvenly('-', outer)[index % outer];
      const split = splitEvenly(range, inner);
      expect(span(split[0], split.at(-1))).toBe(range);
      expect(split.slice(1).map((part) => part.split('-')[0])).toEqual(
        split.slice(0, -1).map((part) => part.split('-')[1]),
      );
      expect(inOrder(split.toReversed().map((part) => ({ range: part }))).map((shard) => shard.range)).toEqual(split);
      expect(Math.max(...split.map(size)) / Math.min(...split.map(size))).toBeLessThan(1.02);
    }),
    { seed: 1 },
  );
});
