import type { Plan, Progress, Side } from '@railswitch/contract';
import type { Stream } from '../../sync/index.ts';
import type { Detail } from './repository.ts';

/** How quickly the rate follows a change of speed. */
const SMOOTHING_MS = 3000;

function progress(rowsCopied: number, rowsEstimated: number, rowsPerSecond: number, done: boolean): Progress {
  const total = done ? rowsCopied : Math.max(rowsEstimated, rowsCopied);
  return {
    rowsCopied,
    rowsEstimated: total,
    percent: done ? 100 : Math.min(99.9, Math.floor((1000 * rowsCopied) / Math.max(total, 1)) / 10),
    rowsPerSecond: done ? 0 : Math.round(rowsPerSecond),
    etaSeconds: done || rowsPerSecond < 1 ? null : Math.ceil((total - rowsCopied) / rowsPerSecond),
  };
}

export const plannedTables = (plan: Plan): Detail['tables'] =>
  plan.tables.map(({ name, rowsEstimated }) => ({ name, ...progress(0, rowsEstimated, 0, false) }));

/** The copy's progress by table, by shard and in total. */
export class Meter {
  tables: Detail['tables'];
  shards: Detail['shards'];
  private readAt: number | null = null;
  private rate = 0;
  private rowsSinceSample = 0;

  constructor({ tables, shards }: Detail) {
    this.tables = tables;
    this.shards = shards;
  }

  total(done: boolean): Progress {
    const sum = (field: 'rowsCopied' | 'rowsEstimated') => this.tables.reduce((rows, table) => rows + table[field], 0);
    const allDone = this.tables.length > 0 && this.tables.every((table) => table.percent === 100);
    return progress(sum('rowsCopied'), sum('rowsEstimated'), this.rate, done || allDone);
  }

  /** The rate to chart, asked for once a second. A copy that ended within that second is charted by its last rows. */
  sample(): number {
    const rate = this.total(false).rowsPerSecond || this.rowsSinceSample;
    this.rowsSinceSample = 0;
    return rate;
  }

  rest(): void {
    this.rate = 0;
    this.readAt = null;
    this.tables = this.tables.map((table) => ({ ...table, rowsPerSecond: 0, etaSeconds: null }));
  }

  read({ tracks }: Stream): void {
    const sums = new Map<string, { rows: number; estimate: number; done: boolean }>();
    for (const { flow, mark, rowsEstimated } of tracks) {
      const sum = sums.get(flow.name) ?? { rows: 0, estimate: 0, done: true };
      const estimate = sum.estimate + (mark.done ? mark.rows : rowsEstimated);
      sums.set(flow.name, { rows: sum.rows + mark.rows, estimate, done: sum.done && mark.done });
    }
    const now = Date.now();
    const elapsed = this.readAt === null ? 0 : now - this.readAt;
    const eased = (rate: number, rows: number) =>
      elapsed === 0
        ? rate
        : rate + ((1000 * rows) / elapsed - rate) * (rate === 0 ? 1 : 1 - Math.exp(-elapsed / SMOOTHING_MS));
    const before = new Map(this.tables.map((table) => [table.name, table]));
    const copiedBefore = this.total(false).rowsCopied;
    this.tables = [...sums].map(([name, { rows, estimate, done }]) => {
      const { rowsCopied = 0, rowsPerSecond = 0 } = before.get(name) ?? {};
      return { name, ...progress(rows, estimate, eased(rowsPerSecond, rows - rowsCopied), done) };
    });
    const copied = this.total(false).rowsCopied - copiedBefore;
    this.rate = eased(this.rate, copied);
    // The first reading of a run only finds where the checkpoint stood.
    if (this.readAt !== null) this.rowsSinceSample += Math.max(copied, 0);
    this.readAt = now;
    this.readShards(tracks);
  }

  /** A table's rows are put down to its shards in the shares seen in this run. */
  private readShards(tracks: Stream['tracks']): void {
    const shards = new Map<
      string,
      { side: Side; range: string; server: string; rows: number; estimate: number; done: boolean }
    >();
    for (const { flow, mark, tally, rowsEstimated } of tracks) {
      for (const [side, places] of [
        ['source', 'sources'],
        ['target', 'targets'],
      ] as const) {
        const seen = tally.sources.reduce((sum, rows) => sum + rows, 0);
        for (const [at, { range, server }] of flow[places].entries()) {
          const share = seen > 0 ? tally[places][at]! / seen : 1 / flow[places].length;
          const shard = shards.get(side + range) ?? { side, range, server, rows: 0, estimate: 0, done: true };
          shard.rows += share * mark.rows;
          shard.estimate += share * (mark.done ? mark.rows : rowsEstimated);
          shard.done &&= mark.done;
          shards.set(side + range, shard);
        }
      }
    }
    this.shards = [...shards.values()].map(({ side, range, server, rows, estimate, done }) => {
      const { rowsCopied, percent } = progress(Math.round(rows), estimate, 0, done);
      return { side, range, server, rowsCopied, percent, lagMs: null };
    });
  }
}
