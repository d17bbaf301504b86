import type { Options } from '@railswitch/contract';
import type { Run } from '../run/run.ts';

export function inWindow({ from, to, timeZone }: NonNullable<Options['cutOverWindow']>, now: Date): boolean {
  const time = now.toLocaleTimeString('en-GB', { timeZone, hour: '2-digit', minute: '2-digit', hourCycle: 'h23' });
  return from < to ? from <= time && time < to : from <= time || time < to;
}

/** What an automatic cut-over waits for, in words; null if it may go ahead. */
export async function cutOverWaitsFor({ owned, world, options }: Run): Promise<string | null> {
  const { cutOverWindow: window } = options;
  if (options.postponeCutOver) return 'Ready; the cut-over is postponed';
  if (window && !inWindow(window, new Date()))
    return `Waiting for the cut-over window (${window.from} to ${window.to} ${window.timeZone})`;
  for (const other of options.completeInOrder ? await world.repository.active() : []) {
    if (other.name === owned.name) break;
    if (!other.claims.keyspaces.some((keyspace) => owned.claims.keyspaces.includes(keyspace))) continue;
    if ((await world.repository.status(other.name)).kind === 'schema-change')
      return `Waiting for ${other.name} to end first`;
  }
  return null;
}
