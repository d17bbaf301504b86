import { sharedMysql } from '@railswitch/sandbox';
import fc from 'fast-check';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { casesOf, layoutNames, titleOf } from './rig/matrix.ts';
import { ALL } from './rig/extent.ts';
import { Trials } from './rig/trial.ts';

const SAMPLED = 6;
const sample = (cases) =>
  fc.sample(fc.noBias(fc.subarray(cases, { minLength: SAMPLED, maxLength: SAMPLED })), { seed: 3, numRuns: 1 })[0];

/** Each lane has a service of its own. They mostly wait, so they run side by side. */
const lanes = layoutNames.flatMap((layout) => {
  const cases = casesOf(layout);
  if (!ALL) return [[layout, sample(cases)]];
  const ofServers = cases.filter(({ fault }) => fault.startsWith('server'));
  const parts = cases.length > 200 ? [cases.filter((each) => !ofServers.includes(each)), ofServers] : [cases];
  return parts.map((part) => [layout, part]);
});

describe.concurrent.each(lanes)('%s', (_, cases) => {
  let trials;
  beforeAll(async () => {
    trials = await Trials.open(await sharedMysql('a'), await sharedMysql('b'));
  });
  afterAll(() => trials.close());

  for (const each of cases) {
    test.sequential(titleOf(each), async () => {
      expect((await trials.run(each)).writes).toBeGreaterThan(0);
    });
  }
});
