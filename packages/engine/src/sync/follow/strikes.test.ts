import { expect, test } from 'vitest';
import { KeySets } from './backlog.ts';
import { Strikes } from './strikes.ts';

const track = { flow: { name: 't', targets: [{ table: '_rs_shadow' }] }, describe: (key) => `id = ${key}` };

/** Refuses one row in window after window, while the source keeps changing it. */
function refuseBusyRow(messageAt) {
  const [strikes, changed] = [new Strikes(), new KeySets()];
  changed.add(track, ['1']);
  for (let window = 0; window < 300; window++) {
    strikes.forgive(changed);
    strikes.record([{ track, key: '1', message: messageAt(window) }]);
  }
}

test('a busy row that meets another stale row in each window is not at fault', () => {
  expect(() => refuseBusyRow((window) => `Duplicate entry '${window}' for key 't.u'`)).not.toThrow();
});

test('a busy row with a lasting fault is named, in the table that users know', () => {
  expect(() => refuseBusyRow(() => "Duplicate entry '7' for key '_rs_shadow.u'")).toThrow(
    "t (id = 1): Duplicate entry '7' for key 't.u'",
  );
  expect(() => refuseBusyRow((window) => `Incorrect integer value: 'x${window}'`)).toThrow('t (id = 1)');
});
