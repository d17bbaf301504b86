import { expect, test } from 'vitest';
import { bytes, duration, table } from './text.ts';

test('a table lines up wide characters and lets no terminal escape through', () => {
  const rows = [
    { name: '注文', rowsCopied: 1 },
    { name: '\u001b[2J\u009b', rowsCopied: null },
  ];
  expect(table(rows).split('\n')).toEqual(['NAME         ROWS COPIED', '注文         1', '\\x1b[2J\\x9b  -']);
});

test('sizes and durations are given in a fitting unit', () => {
  expect([0, 1536, 3 * 2 ** 30].map(bytes)).toEqual(['0 B', '1.5 KiB', '3 GiB']);
  expect([12, 1500, 600_000, 9_000_000].map(duration)).toEqual(['12 ms', '1.5 s', '10 min', '2 h 30 min']);
});
