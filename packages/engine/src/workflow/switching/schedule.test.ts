import { expect, test } from 'vitest';
import { inWindow } from './schedule.ts';

test.each([
  ['01:00', '03:00', 'UTC', '2027-01-02T01:00Z', true],
  ['01:00', '03:00', 'UTC', '2027-01-02T03:00Z', false],
  ['23:00', '01:00', 'UTC', '2027-01-02T00:30Z', true],
  ['23:00', '01:00', 'UTC', '2027-01-02T12:00Z', false],
  ['02:00', '03:00', 'Europe/Paris', '2027-07-02T00:30Z', true],
  ['02:00', '03:00', 'Europe/Paris', '2027-01-02T00:30Z', false],
])('%s to %s in %s at %s: %s', (from, to, timeZone, now, inside) => {
  expect(inWindow({ from, to, timeZone }, new Date(now))).toBe(inside);
});
