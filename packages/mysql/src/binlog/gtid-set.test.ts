import fc from 'fast-check';
import { expect, test } from 'vitest';
import { GtidSet } from './gtid-set.ts';

const [a, b] = ['3e11fa47-71ca-11e1-9e33-c80aa9429562', '00000000-0000-0000-0000-00000000000b'];
const gtid = fc.record({ source: fc.constantFrom(a, b, `${a}:tag`), number: fc.integer({ min: 1, max: 12 }) });
const setOf = (gtids) => gtids.reduce((set, each) => set.with(each), GtidSet.parse(''));
const holds = (gtids, { source, number }) => gtids.some((each) => each.source === source && each.number === number);

test('it behaves as a plain set of transactions does, and survives being written down', () => {
  const property = fc.property(
    fc.array(gtid, { maxLength: 40, size: 'max' }),
    fc.array(gtid),
    gtid,
    (left, right, one) => {
      expect(setOf(left).has(one)).toBe(holds(left, one));
      expect(setOf(left).contains(setOf(right))).toBe(right.every((each) => holds(left, each)));
      const text = setOf(left).union(setOf(right)).toString();
      expect(text).toBe(setOf([...right, ...left]).toString());
      expect(GtidSet.parse(text).toString()).toBe(text);
    },
  );
  fc.assert(property, { seed: 3, numRuns: 500 });
});

test('it reads what MySQL prints, keeping gaps and tags apart', () => {
  expect(GtidSet.parse(` ${a.toUpperCase()}:7:1-5:Tag:2-3:4,\n${b}:1`).toString()).toBe(
    `${b}:1,${a}:1-5:7,${a}:tag:2-4`,
  );
});

test.each(['nonsense', `${a}:0`, `${a}:5-2`, `${a}:1-`, `${a}:9007199254740993`])('%s is refused', (text) => {
  expect(() => GtidSet.parse(text)).toThrow('is not a GTID set');
});
