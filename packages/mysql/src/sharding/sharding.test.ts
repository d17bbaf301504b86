import fc from 'fast-check';
import { expect, test } from 'vitest';
import { checkCover, keyspaceId, rangesOverlap, sameSpan, shardKeyRefusal, shardPicker } from './index.ts';

test.each([
  ['hash', '1', '166b40b44aba4bd6'],
  ['hash', '0004', 'd2fd8867d50d2dfe'],
  ['hash', '-1', '355550b2150e2451'],
  ['hash', '18446744073709551615', '355550b2150e2451'],
  ['xxhash', '1', 'd46405367612b4b7'],
  ['xxhash', 'test1', 'd01ab7e4d6978f0b'],
  ['binary_md5', 'Test', '0cbc6611f5540bd0809a388dc95a615b'],
  ['numeric', '9007199254740993', '0020000000000001'],
])('%s of %s is %s', (fn, value, id) => {
  expect(keyspaceId(fn, Buffer.from(value)).toString('hex')).toBe(id);
});

test.each(['', '1.5', '0x10', '18446744073709551616'])('"%s" has no place under an integer function', (value) => {
  expect(() => keyspaceId('hash', Buffer.from(value))).toThrow(/64-bit integer/);
  expect(shardPicker(['-'], 'numeric')(Buffer.from(value))).toBe(-1);
});

test('a value goes to the range that includes its id, in any order and around gaps', () => {
  const bounds = fc.uniqueArray(fc.integer({ min: 1, max: 0xffff }), { maxLength: 20 });
  fc.assert(
    fc.property(bounds, fc.nat(), (cuts, dropped) => {
      const points = [0, ...cuts.toSorted((a, b) => a - b), 0x10000];
      const hex = (point) => (point % 0x10000 ? point.toString(16).padStart(4, '0') : '');
      const spans = points
        .slice(1)
        .map((end, index) => [points[index], end])
        .toReversed();
      const ranges = () => spans.map((span) => span.map(hex).join('-'));
      checkCover(ranges());
      expect(sameSpan(ranges(), ['-'])).toBe(true);
      spans.splice(dropped % spans.length, 1);
      expect(() => checkCover(ranges())).toThrow(/No shard covers/);
      expect(sameSpan(ranges(), ['-'])).toBe(false);
      const pick = shardPicker(ranges(), 'numeric');
      for (const id of points.flatMap((point) => [BigInt(point) << 48n, (BigInt(point) << 48n) - 1n]).slice(2, -2)) {
        const top = Number(id >> 48n);
        expect(pick(Buffer.from(String(id)))).toBe(spans.findIndex(([start, end]) => start <= top && top < end));
      }
    }),
    { seed: 9 },
  );
});

test('ranges are compared by what they cover', () => {
  checkCover([' 8000- ', '00-80']);
  expect(sameSpan(['40-C0'], ['80-c0', '40-8000'])).toBe(true);
  expect(sameSpan(['-80'], ['-80', '-80'])).toBe(false);
  expect([rangesOverlap('-80', '8000-'), rangesOverlap('-8001', '80-')]).toEqual([false, true]);
  expect(() => checkCover(['-90', '80-'])).toThrow('-90 and 80- overlap');
  expect(() => checkCover(['-80', 'c0-80'])).toThrow(/start before it ends/);
});

test.each([
  ['bigint', null, 'hash', null],
  ['int', null, 'xxhash', null],
  ['binary(16)', null, 'binary_md5', null],
  ['varchar(9)', 'utf8mb4_0900_bin', 'xxhash', null],
  ['varchar(9)', 'utf8mb4_0900_bin', 'numeric', /takes integers/],
  ['varchar(9)', 'utf8mb4_bin', 'xxhash', /trailing spaces/],
  ['varchar(9)', 'utf8mb4_0900_ai_ci', 'xxhash', /letter case/],
  ['char(9)', 'utf8mb4_0900_bin', 'xxhash', /CHAR drops/],
  ['int(5) unsigned zerofill', null, 'xxhash', /ZEROFILL/],
  ['double', null, 'binary_md5', /its type is double/],
])('%s %s as a key for %s', (columnType, collation, fn, refusal) => {
  const column = { name: 'k', columnType, dataType: /\w+/.exec(columnType)[0], collation, nullable: false };
  expect(shardKeyRefusal(column, fn)).toEqual(refusal && expect.stringMatching(refusal));
  expect(shardKeyRefusal({ ...column, nullable: true }, fn)).toMatch(/NOT NULL/);
});
