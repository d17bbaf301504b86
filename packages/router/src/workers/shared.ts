import type { Topology } from '@railswitch/contract';
import type { Shared } from '../session/index.ts';
import type { WorkerCalls } from './calls.ts';
import type { LatestNews } from './latest-news.ts';

interface Workers {
  responsive(): WorkerCalls[];
  of(client: number): WorkerCalls | undefined;
  clientCount(): number;
}

/** Answers what no worker can by itself. The one that is asked in turn may die or hang at any time. */
export function sharedCalls(workers: Workers, news: LatestNews): Omit<Shared, 'log' | 'suspectRules'> {
  let ids = { topology: undefined as Topology | undefined, next: new Map<string, bigint>() };
  return {
    interrupt: async (kill) =>
      (await workers
        .of(kill.id)
        ?.interrupt(kill)
        .catch(() => 'silent' as const)) ?? 'unknown',

    async spare(server) {
      const asked = workers.responsive();
      const idle = await Promise.all(asked.map((worker) => worker.idleMs(server).catch(() => -1)));
      const longest = Math.max(0, ...idle);
      return (await asked[idle.indexOf(longest)]?.spare(server).catch(() => false)) ?? false;
    },

    async takeId(table, least) {
      if (ids.topology !== news.topology) ids = { topology: news.topology, next: new Map() };
      const next = ids.next.get(table) ?? least;
      const id = next > least ? next : least;
      ids.next.set(table, id + 1n);
      return id;
    },

    statistics: async () => `Uptime: ${Math.floor(process.uptime())}  Threads: ${workers.clientCount()}`,
  };
}
