/** How far the targets are behind: the age of the oldest change that may not be applied yet. */
export class Lag {
  private behindSince: number | null;
  private appliedAt: number;
  private lastMs = 0;

  /** `appliedAt` is the moment of the state that the targets have. */
  constructor(appliedAt: number) {
    this.behindSince = this.appliedAt = appliedAt;
  }

  changed(): void {
    this.behindSince ??= Date.now();
  }

  /** A window with a snapshot from `begunAt` has been applied; `waiting` if more came in since. */
  applied(begunAt: number, waiting: boolean): void {
    this.lastMs = Date.now() - Math.min(begunAt, this.behindSince ?? begunAt);
    this.appliedAt = begunAt;
    this.behindSince = waiting ? begunAt : null;
  }

  /** Quiet is believed only while windows keep confirming it. */
  ms(confirmedWithinMs: number): number {
    const age = Date.now() - this.appliedAt;
    if (this.behindSince !== null) return Date.now() - this.behindSince;
    return age > confirmedWithinMs ? age : this.lastMs;
  }
}
