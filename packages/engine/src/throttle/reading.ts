/** What one measurement allows: from 0, stopped, to 1, full speed. */
export interface Reading {
  share: number;
  reason: string;
}

/** The slowest that a copy goes short of a limit itself, at which it stops. */
const CRAWL = 0.03;

/** Full speed up to `from`, falling in a straight line to a crawl at `to`. */
export function ease(value: number, from: number, to: number): number {
  return Math.min(1, Math.max(CRAWL, (to - value) / (to - from)));
}

/** A copy backs off at once and returns by steps. */
export const nextShare = (share: number, allowed: number) => Math.min(allowed, share * 1.5 + 4 * CRAWL);

export const seconds = (ms: number) => `${Number((ms / 1000).toFixed(1))} s`;
