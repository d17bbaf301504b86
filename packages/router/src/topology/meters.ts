import type { QueryRate } from '@railswitch/contract';

type Labels = Omit<QueryRate, 'perSecond'>;

export interface Meter extends Labels {
  count: number;
}

export const meterKey = ({ keyspace, role, workflow }: Labels) => `${keyspace} ${role} ${workflow}`;

/** As many rates as a report may have. */
export const busiest = (rates: QueryRate[]) => rates.sort((a, b) => b.perSecond - a.perSecond).slice(0, 400);

/** Counts queries, for the router's reports. */
export class Meters {
  rates: QueryRate[] = [];
  private readonly meters = new Map<string, Meter>();
  private since = performance.now();

  of(labels: Labels): Meter {
    const meter = this.meters.get(meterKey(labels)) ?? { ...labels, count: 0 };
    this.meters.set(meterKey(labels), meter);
    return meter;
  }

  /** Turns the counts since the last tick into rates. */
  tick(): void {
    const seconds = (performance.now() - this.since) / 1000;
    this.since = performance.now();
    const busy = [...this.meters.values()].filter(({ count }) => count > 0);
    this.rates = busiest(busy.map(({ count, ...labels }) => ({ ...labels, perSecond: Math.ceil(count / seconds) })));
    for (const meter of busy) meter.count = 0;
  }
}
