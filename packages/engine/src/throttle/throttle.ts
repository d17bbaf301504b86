import type { Options } from '@railswitch/contract';
import { abortable, Bell } from '../async/index.ts';
import { Gauges, type Watched } from './gauges.ts';
import { Pace } from './pace.ts';
import { nextShare, type Reading } from './reading.ts';

/** The longest that a waiting worker goes without looking at the options. */
const LOOK_EVERY_MS = 250;

/** A tight limit on lag needs frequent measurements. */
const intervalMs = ({ maxReplicaLagMs }: Options) => Math.min(250, Math.max(50, (maxReplicaLagMs ?? Infinity) / 20));

/** Decides how hard one workflow may copy. */
export class Throttle {
  /** From 0, stopped, to 1, full speed. */
  share = 1;
  private readonly options: () => Options;
  private readonly gauges: Gauges;
  private readonly pace = new Pace();
  private readonly changed = new Bell();
  private cause = '';
  private measured = false;
  private run: { timer?: NodeJS.Timeout } | undefined;

  constructor({ options, ...watched }: Watched & { options: () => Options }) {
    this.options = options;
    this.gauges = new Gauges(watched);
  }

  /** Null only when nothing holds the copy back. */
  get reason(): string | null {
    if (this.share < 1) return this.cause;
    const { maxRowsPerSecond } = this.options();
    return maxRowsPerSecond === null ? null : `limited to ${maxRowsPerSecond.toLocaleString('en')} rows a second`;
  }

  start(): void {
    if (this.run) return;
    const run: { timer?: NodeJS.Timeout } = (this.run = {});
    const measure = async () => {
      const readings = await this.gauges.read(this.options());
      if (this.run !== run) return;
      this.adjust(readings);
      run.timer = setTimeout(() => void measure(), intervalMs(this.options()));
    };
    void measure();
  }

  stop(): void {
    clearTimeout(this.run?.timer);
    this.run = undefined;
  }

  /** Waits while the work is stopped altogether, so that it holds no snapshot meanwhile. */
  async running(signal: AbortSignal): Promise<void> {
    while (this.share === 0) await abortable(this.changed.next(LOOK_EVERY_MS), signal);
  }

  /** Awaited before each chunk by workers numbered from 0. Rejects if the signal aborts while it waits. */
  async admit(worker: number, workers: number, signal: AbortSignal): Promise<void> {
    for (;;) {
      const { maxRowsPerSecond, throttleQuery } = this.options();
      // A copy starts without waiting to be measured, unless the operator's own query may be meant to hold it.
      const share = throttleQuery && this.run && !this.measured ? 0 : this.share;
      const ms = this.pace.waitMs(performance.now(), worker, workers, share, maxRowsPerSecond);
      if (ms === 0) return;
      await abortable(this.changed.next(Math.min(ms, LOOK_EVERY_MS)), signal);
    }
  }

  /** Reports a finished chunk. */
  spent(rows: number, ms: number): void {
    this.pace.spent(performance.now(), rows, ms, this.options().maxRowsPerSecond);
  }

  private adjust(readings: Reading[]): void {
    const [tightest] = readings.filter(({ share }) => share < 1).toSorted((a, b) => a.share - b.share);
    this.share = nextShare(this.share, tightest?.share ?? 1);
    this.cause = tightest?.reason ?? 'speeding up again';
    this.measured = true;
    this.changed.ring();
  }
}
