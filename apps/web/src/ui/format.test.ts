import { Name } from '@railswitch/contract';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { bytes, duration, percent } from './format.ts';
import { freeName } from './names.ts';

test('figures round into the next unit, and only a finished copy reads 100%', () => {
  expect([0, 999.6, 1250, 59_990, 3_599_900, 200_000_000].map(duration)).toEqual([
    '0 ms',
    '1 s',
    '1.3 s',
    '1 min 0 s',
    '1 h 0 min',
    '2 d 7 h',
  ]);
  expect([0, 16_384, 2.5e9].map(bytes)).toEqual(['0 B', '16.4 kB', '2.5 GB']);
  expect(percent(99.9)).toBe('99%');
});

test('a suggested name is valid and free, whatever it is made from', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'binary', maxLength: 100 }), (wish) => {
      const first = freeName(wish, []);
      expect(Name.parse(first)).toBe(first);
      expect(Name.parse(freeName(wish, [first]))).not.toBe(first);
    }),
    { seed: 1 },
  );
});
