import fc from 'fast-check';
import { expect, test } from 'vitest';
import { later, mergeSeries, mergeWorkflows } from './merge.ts';

const copy = (name: string, day: number, revision: number) => ({
  name,
  createdAt: `2026-01-0${day}T00:00:00.000Z`,
  revision,
});

test('the order in which copies arrive does not matter', () => {
  const copies = fc.array(
    fc.tuple(fc.constantFrom('a', 'b', 'c'), fc.integer({ min: 1, max: 3 }), fc.nat(9)).map((parts) => copy(...parts)),
  );
  fc.assert(
    fc.property(copies, (list) => {
      expect(new Set(mergeWorkflows(list))).toEqual(new Set(mergeWorkflows(list.toReversed())));
    }),
    { seed: 1 },
  );
});

test('a late copy is dropped, but a new workflow under an old name is not', () => {
  expect(later(copy('a', 1, 9), copy('a', 1, 8)).revision).toBe(9);
  expect(later(copy('a', 1, 9), copy('a', 2, 1)).revision).toBe(1);
  expect(mergeWorkflows([copy('old', 1, 1), copy('new', 2, 1)]).map(({ name }) => name)).toEqual(['new', 'old']);
});

test('a series keeps its newest entries, once each and in order', () => {
  expect(mergeSeries([3, 10, 1, 2, 3], (id) => id, 3)).toEqual([2, 3, 10]);
});
