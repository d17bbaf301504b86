import { sharedMysql, startMysql } from '@railswitch/sandbox';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { ALL } from './rig/extent.ts';
import { titleOf } from './rig/matrix.ts';
import { Trials } from './rig/trial.ts';

const at = (layout, step, points, faults) =>
  points.flatMap((point) => faults.map((fault) => ({ layout, step, point, fault })));

/** The stream at work, and the steps on each side of every commit point. */
const everywhere = ([source, target]) => [
  ...at('move', 'start', ['copy:before-commit'], [source, target]),
  ...at('move', 'follow', ['follow:before-commit'], [source, target]),
  ...at('move', 'switch', ['switch:writes-held', 'switch:fenced', 'switch:journaled'], [source, target]),
  ...at('schema change', 'start', ['copy:before-commit'], [source]),
  ...at('schema change', 'cut-over', ['cut-over:synced', 'cut-over:swapped'], [source]),
];

describe.concurrent('MySQL crashes and restarts', () => {
  let servers, trials;
  beforeAll(async () => {
    servers = await Promise.all([startMysql(), startMysql()]);
    trials = await Trials.open(...servers);
  });
  afterAll(async () => {
    await trials.close();
    await Promise.all(servers.map((server) => server.stop()));
  });

  const quick = [
    ...at('move', 'start', ['copy:before-commit'], ['a crash of the target']),
    ...at('move', 'switch', ['switch:fenced'], ['a crash of the source']),
  ];
  for (const each of ALL ? everywhere(['a crash of the source', 'a crash of the target']) : quick) {
    test.sequential(`${each.layout}: ${titleOf(each)}`, async () => {
      expect((await trials.run(each)).writes).toBeGreaterThan(0);
    });
  }
});

describe.concurrent('the network dies silently', () => {
  const quick = at('move', 'switch', ['switch:writes-held'], ['silence from the source']);
  for (const each of ALL ? everywhere(['silence from the source', 'silence from the target']) : quick) {
    test(`${each.layout}: ${titleOf(each)}`, async ({ onTestFinished }) => {
      const trials = await Trials.open(await sharedMysql('a'), await sharedMysql('b'));
      onTestFinished(() => trials.close());
      expect((await trials.run(each)).writes).toBeGreaterThan(0);
    });
  }
});
