import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Pace } from './pace.ts';
import { nextShare } from './reading.ts';
import { ReplicaLag } from './replica-lag.ts';

test('a falling share first takes workers away, then adds rests', () => {
  const pace = new Pace();
  pace.spent(1000, 500, 100, null);
  const waits = (share) => [0, 1, 2, 3].map((worker) => pace.waitMs(1000, worker, 4, share, null));
  expect(waits(1)).toEqual([0, 0, 0, 0]);
  expect(waits(0.5)).toEqual([0, 0, Infinity, Infinity]);
  expect(waits(0.05)).toEqual([400, Infinity, Infinity, Infinity]);
  expect(waits(0)).toEqual([Infinity, Infinity, Infinity, Infinity]);
});

test('a manual rate is kept, and is also reached', () => {
  const property = fc.property(
    fc.integer({ min: 100, max: 50_000 }),
    fc.integer({ min: 1, max: 5000 }),
    (rate, chunk) => {
      const pace = new Pace();
      let [now, rows] = [0, 0];
      while (now < 60_000) {
        now += chunk / 100;
        pace.spent(now, chunk, chunk / 100, rate);
        rows += chunk;
        now += pace.waitMs(now, 0, 1, 1, rate);
        if (rows > 5000 * chunk) break;
      }
      expect(rows / (now / 1000) / rate).toBeCloseTo(1, 1);
    },
  );
  fc.assert(property, { seed: 1, numRuns: 40 });
});

test('a raised or lifted rate shortens a wait that has begun', () => {
  const pace = new Pace();
  pace.spent(0, 1000, 0, 10);
  expect([10, 1000, null].map((rate) => pace.waitMs(0, 0, 1, 1, rate))).toEqual([100_000, 1000, 0]);
});

test.each([1.5, 3, 6, 12])(
  'a replica %f times slower than the copy stays within the limit and is kept busy',
  (slowness) => {
    const [limitMs, stepMs] = [10_000, 250];
    const lag = new ReplicaLag('r');
    const backlog = [];
    let [share, peak, busyMs] = [1, 0, 0];
    for (let now = 0; now < 300_000; now += stepMs) {
      backlog.push({ at: now, work: share * slowness * stepMs });
      for (let time = stepMs; time > 0 && backlog.length > 0;) {
        const done = Math.min(time, backlog[0].work);
        [time, busyMs] = [time - done, busyMs + done];
        if ((backlog[0].work -= done) === 0) backlog.shift();
      }
      const lagMs = backlog.length > 0 ? now + stepMs - backlog[0].at : 0;
      peak = Math.max(peak, lagMs);
      share = nextShare(share, lag.judge(now, lagMs, limitMs).share);
    }
    expect(peak).toBeLessThan(limitMs);
    expect(busyMs / 300_000).toBeGreaterThan(0.7);
  },
);
