/** Turns a share and a rate into waits. Nothing is scheduled ahead, so a changed share or rate counts at once. */
export class Pace {
  private last = { endedAt: -Infinity, ms: 0 };
  /** Rows copied ahead of the rate. Up to a second's worth may be saved up, which pays for a chunk's own time. */
  private owed = 0;
  private owedAt: number | undefined;

  spent(now: number, rows: number, ms: number, rowsPerSecond: number | null): void {
    this.last = { endedAt: now, ms };
    this.owedAt ??= now - ms;
    this.pay(now, rowsPerSecond);
    if (rowsPerSecond !== null) this.owed += rows;
  }

  /** How long a worker has yet to wait. Workers drop out from the highest number, and the last one left takes rests. */
  waitMs(now: number, worker: number, workers: number, share: number, rowsPerSecond: number | null): number {
    const active = share * workers;
    if (active === 0 || worker >= Math.max(1, Math.floor(active))) return Infinity;
    const rest = active < 1 ? this.last.endedAt + this.last.ms * (1 / active - 1) - now : 0;
    this.pay(now, rowsPerSecond);
    return Math.max(0, rest, rowsPerSecond === null ? 0 : (this.owed / rowsPerSecond) * 1000);
  }

  private pay(now: number, rowsPerSecond: number | null): void {
    if (this.owedAt === undefined) return;
    const paid = ((now - this.owedAt) / 1000) * (rowsPerSecond ?? 0);
    this.owed = rowsPerSecond === null ? 0 : Math.max(this.owed - paid, -rowsPerSecond);
    this.owedAt = now;
  }
}
