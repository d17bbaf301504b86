import { Problem } from '@railswitch/contract';
import { abortable, settle } from '../async/index.ts';
import type { Fence, FenceHold, PausePorts } from './ports.ts';
import type { Stopwatch } from '../kind/index.ts';

/** Everything that holds writers during one try at a switch, under one deadline. */
export class Pause {
  private readonly thresholdMs: number;
  private readonly stopwatch: Stopwatch;
  private readonly deadline = new AbortController();
  private readonly holds: FenceHold[] = [];
  private routers: { release(): void } | undefined;
  private timer: NodeJS.Timeout | undefined;
  private endsAt = Infinity;
  private doing = '';

  constructor(thresholdMs: number, stopwatch: Stopwatch) {
    this.thresholdMs = thresholdMs;
    this.stopwatch = stopwatch;
  }

  get started(): boolean {
    return this.timer !== undefined;
  }

  get remainingMs(): number {
    return Math.max(1, Math.ceil(this.endsAt - performance.now()));
  }

  connect(fences: Fence[]): Promise<FenceHold[]> {
    return settle(
      fences.map(async (fence) => {
        const hold = await fence.connect();
        this.holds.push(hold);
        return hold;
      }),
    );
  }

  start(): void {
    this.endsAt = performance.now() + this.thresholdMs;
    this.timer = setTimeout(() => {
      const detail =
        `The switch let go after ${this.thresholdMs} ms, at the step "${this.doing}", and nothing was switched. ` +
        'Try again, or raise cutOverThresholdMs.';
      this.deadline.abort(new Problem('threshold-exceeded', detail));
      void this.letGoOfFences();
    }, this.thresholdMs);
  }

  /** Rejects at the deadline, even if `work` never answers. */
  step<T>(name: string, work: (signal: AbortSignal) => Promise<T>): Promise<T> {
    const { signal } = this.deadline;
    signal.throwIfAborted();
    this.doing = name;
    return this.stopwatch.step(name, () => abortable(work(signal), signal));
  }

  async holdRouters(ports: PausePorts): Promise<void> {
    this.doing = 'Hold routers';
    this.stopwatch.writesHeld();
    this.routers = await this.stopwatch.step(this.doing, () => ports.holdRouters(this.remainingMs));
  }

  liftDeadline(): void {
    clearTimeout(this.timer);
  }

  async letGoOfFences(): Promise<void> {
    this.liftDeadline();
    await Promise.all(this.holds.map((hold) => hold.end()));
  }

  async end(): Promise<void> {
    this.routers?.release();
    this.stopwatch.writesReleased();
    await this.letGoOfFences();
  }
}
