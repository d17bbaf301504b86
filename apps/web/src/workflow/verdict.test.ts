import { defaultOptions } from '@railswitch/contract';
import { expect, test } from 'vitest';
import { urgency, verdict } from './verdict.ts';

const ready = {
  kind: 'move-tables',
  state: 'ready',
  paused: false,
  progress: { rowsCopied: 5, percent: 100 },
  lagMs: 10,
  traffic: { primary: 'source', replica: 'source', rdonly: 'source' },
  verification: { state: 'match', rowsCompared: 5, old: false },
  blockers: [],
  warnings: [],
  options: defaultOptions,
  actions: ['switch'],
};

test('it is safe when everything holds', () =>
  expect(verdict(ready)).toMatchObject({ tone: 'green', headline: 'Safe to switch' }));

test.each([
  { lagMs: 2001 },
  { lagMs: null },
  { paused: true },
  { blockers: [{}] },
  { actions: [] },
  { state: 'verifying' },
  { state: 'failed' },
  { verification: { state: 'mismatch', differingRows: 1 } },
  { verification: { state: 'match', old: true } },
])('it is not green with %j', (change) => expect(verdict({ ...ready, ...change }).tone).not.toBe('green'));

test('once writes are switched, a blocker is said to hold up only the way back', () => {
  const blocked = { ...ready, blockers: [{}] };
  expect(verdict(blocked).headline).toBe('Blocked by 1 connection');
  expect(verdict({ ...blocked, traffic: { primary: 'target' } }).headline).toBe('1 connection would block a reverse');
});

test('failures come first, then warnings, then what is ready', () => {
  const changes = [
    { state: 'failed' },
    { state: 'copying', warnings: ['Low headroom'] },
    {},
    { state: 'copying' },
    { state: 'completed' },
  ];
  expect(changes.map((change) => urgency({ ...ready, ...change }))).toEqual([3, 2, 1, 0, 0]);
});
