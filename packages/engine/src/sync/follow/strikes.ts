import { Problem } from '@railswitch/contract';
import type { Refusal } from './apply.ts';
import type { KeySets } from './backlog.ts';

const STRIKES = 3;
/** A row that changes all the time gets no more than this many windows in a row. */
const STRIKES_WHILE_CHANGING = 100;

function rowsRejected(refusals: Refusal[]): Problem {
  const lines = refusals.map(({ track, key, message }) => {
    const { name, targets } = track.flow;
    return `${name} (${track.describe(key)}): ${message.replaceAll(targets[0]!.table, () => name)}`;
  });
  const remedy = 'The source is unchanged. Mend these rows and try again.';
  return new Problem('rows-rejected', ['These rows do not fit the target:', ...lines, remedy].join('\n'));
}

/**
 * Tells a real conflict from a passing one. A row can collide with a stale row, but that one's own change is in the
 * next window at the latest. A row that is refused window after window while it does not change is really at fault.
 */
export class Strikes {
  private struck: (Refusal & { count: number; unchanged: number })[] = [];

  /** Starts the count again for rows that the source has just changed. */
  forgive(changed: KeySets): void {
    for (const strike of this.struck) if (changed.has(strike.track, strike.key)) strike.unchanged = 0;
  }

  /** Takes the refusals of a finished window, and throws those that the source has confirmed. */
  record(refusals: Refusal[]): void {
    this.struck = refusals.map((refusal) => {
      const earlier = this.struck.find(({ track, key }) => track === refusal.track && key === refusal.key);
      // A row that keeps taking other rows' unique values collides with a different stale row each time.
      const movedOn = refusal.message.startsWith('Duplicate') && refusal.message !== earlier?.message;
      return { ...refusal, count: movedOn ? 1 : (earlier?.count ?? 0) + 1, unchanged: (earlier?.unchanged ?? 0) + 1 };
    });
    const confirmed = this.struck.filter(
      ({ count, unchanged }) => unchanged >= STRIKES || count >= STRIKES_WHILE_CHANGING,
    );
    if (confirmed.length > 0) throw rowsRejected(confirmed);
  }
}
