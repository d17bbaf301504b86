import { sharedMysql } from '@railswitch/sandbox';
import { expect, test } from 'vitest';
import { ALL } from './rig/extent.ts';
import { layouts } from './rig/layouts.ts';
import { stage } from './rig/stage.ts';

/** What a workflow shows once a request has been granted, unless the other one undid it. */
const granted = {
  switch: { traffic: { primary: 'target' } },
  reverse: { state: 'ready', traffic: { primary: 'source' } },
  'cut-over': { state: 'completed' },
  revert: { reverted: true },
  abort: { state: 'aborted' },
  complete: { state: 'completed' },
};

const races = [
  { layout: 'move', before: [], racing: ['switch', 'abort'] },
  { layout: 'move', before: ['switch'], racing: ['reverse', 'complete'] },
  { layout: 'schema change', before: [], racing: ['cut-over', 'abort'] },
];
const twice = [
  { layout: 'move', before: [], racing: ['switch', 'switch'] },
  { layout: 'schema change', before: [], racing: ['cut-over', 'cut-over'] },
  { layout: 'schema change', before: ['cut-over'], racing: ['revert', 'revert'] },
];
const mirrored = races.map((race) => ({ ...race, racing: race.racing.toReversed() }));

test.concurrent.for(ALL ? [...races, ...mirrored, ...twice] : races)(
  'of $racing at once, one is granted and nothing is half done',
  async ({ layout, before, racing }, context) => {
    const run = await stage(context, { a: await sharedMysql('a'), b: await sharedMysql('b') }, layouts[layout]);
    await run.ready({ cutOverThresholdMs: 10_000 });
    for (const action of before) await run.service.act(run.scene.name, action);
    await run.connect();
    const replies = await Promise.all(racing.map(run.ask));
    expect(replies.map(({ status }) => status).toSorted((a, b) => a - b)).toEqual([200, 409]);
    await run.judge();
    expect(await run.scene.show()).toMatchObject(granted[racing[replies.findIndex(({ status }) => status === 200)]]);
  },
);
