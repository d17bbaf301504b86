import type { Attempt } from '@railswitch/contract';

/** Times one try at switching writes. */
export class Stopwatch {
  private readonly at = new Date().toISOString();
  private readonly steps: Attempt['steps'] = [];
  private heldAt: number | null = null;
  private pauseMs: number | null = null;

  async step<T>(name: string, work: () => Promise<T>): Promise<T> {
    const start = performance.now();
    try {
      return await work();
    } finally {
      this.steps.push({ name, durationMs: since(start) });
    }
  }

  writesHeld(): void {
    this.heldAt = performance.now();
  }

  writesReleased(): void {
    if (this.heldAt !== null) this.pauseMs ??= since(this.heldAt);
  }

  result(action: Attempt['action'], reason: string | null): Attempt {
    return { at: this.at, action, succeeded: reason === null, reason, pauseMs: this.pauseMs, steps: this.steps };
  }
}

const since = (start: number) => Math.round((performance.now() - start) * 10) / 10;
