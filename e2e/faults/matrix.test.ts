import { sharedMysql } from '@railswitch/sandbox';
import fc from 'fast-check';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { casesOf, layoutNames, titleOf } from './rig/matrix.ts';
import { ALL } from './rig/extent.ts';
import { Trials } from './rig/trial.ts';

const SAMPLED = 6;
const sample = (cases) =>
  fc.sample(fc.noBias(fc.subarray(cases, { minLength: SAMPLED, maxLength: SAMPLED })), { seed: 3, numRuns: 1 })[0];

describe.concurrent.each(layoutNames)('%s', (layout) => {
  let trials;
  beforeAll(async () => {
    trials = await Trials.open(await sharedMysql('a'), await sharedMysql('b'));
  });
  afterAll(() => trials.close());

  for (const each of ALL ? casesOf(layout) : sample(casesOf(layout))) {
    test.sequential(titleOf(each), async () => {
      expect((await trials.run(each)).writes).toBeGreaterThan(0);
    });
  }
});
