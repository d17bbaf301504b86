import { expect, test } from 'vitest';
import { aged } from './view.ts';

test('a stored verification is shown as old after a day', () => {
  const hoursAgo = (hours) => new Date(Date.now() - hours * 3_600_000).toISOString();
  const isOld = (finishedAt) => aged({ verification: { finishedAt, old: false } }).verification.old;
  expect([null, hoursAgo(23), hoursAgo(25)].map(isOld)).toEqual([false, false, true]);
});
