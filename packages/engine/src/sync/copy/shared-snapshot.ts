import { Problem } from '@railswitch/contract';
import { isError, quoteTable } from '@railswitch/mysql';
import { settle } from '../../async/index.ts';
import { describeBlockers, findBlockers, within } from '../../locks/index.ts';
import type { Place } from '../flow.ts';
import type { Host } from '../host.ts';
import type { Lane } from '../lane.ts';

/** The copy is right without this lock, so it is never worth a long stall. */
const MOST_WAIT_MS = 250;

async function underReadLock(host: Host, server: string, tables: Place[], work: () => Promise<unknown>) {
  const ms = Math.min(host.options.cutOverThresholdMs, MOST_WAIT_MS);
  const session = await host.sessions.open(server);
  try {
    await host.sessions.use(server, async (killer) => {
      const blockers = await findBlockers(killer, server, tables, { olderThanMs: ms, writersOnly: true });
      if (blockers.length > 0) throw new Problem('blocked', describeBlockers(blockers));
      await session.run('SET wait_timeout = 1, lock_wait_timeout = 1');
      const lock = `LOCK TABLES ${tables.map((table) => `${quoteTable(table)} READ`).join(', ')}`;
      await within(ms, { session, killer }, () => session.run(lock));
    });
    const letGo = setTimeout(() => session.destroy(), ms);
    await work().finally(() => clearTimeout(letGo));
    if (!session.closed) await session.run('UNLOCK TABLES');
  } finally {
    session.destroy();
  }
}

/**
 * Opens a snapshot on every lane while the tables are locked against writes, so that all see the same rows. Where the
 * lock cannot be had at once each lane gets a snapshot of its own, and following makes up the difference.
 */
export async function shareSnapshot(host: Host, lanes: Lane[], places: Place[]): Promise<void> {
  await settle(
    [...new Set(places.map((place) => place.server))].map(async (server) => {
      const open = () => settle(lanes.map((lane) => lane.snapshot(server)));
      try {
        await underReadLock(
          host,
          server,
          places.filter((place) => place.server === server),
          open,
        );
      } catch (error) {
        const gaveUp = error instanceof Problem && ['blocked', 'threshold-exceeded'].includes(error.code);
        if (!gaveUp && !isError(error, 'lock-wait-timeout')) throw error;
        host.log('info', `Copying from ${server} without a shared snapshot: ${(error as Error).message}`);
        await open();
      }
    }),
  );
}
