import { GtidSet } from '@railswitch/mysql';
import { expect, test } from 'vitest';
import { Collector } from './collector.ts';

test('waiting for a position fails when the reader does, so that a window cannot spin on it', async () => {
  const subscription = { reached: () => false, waitFor: () => Promise.reject(new Error('purged')) };
  const collector = new Collector({ hub: { subscribe: () => subscription }, from: GtidSet.parse(''), watches: [] });
  await expect(collector.gather(GtidSet.parse(''), {})).rejects.toThrow('purged');
});
