import type { QueryRate } from '@railswitch/contract';
import { busiest, meterKey } from '../topology/index.ts';
import type { Standing } from './calls.ts';

/** The router is as far as its slowest worker. */
export function combine(standings: Standing[]): Omit<Standing, 'quiet' | 'joins'> {
  const rates = new Map<string, QueryRate>();
  for (const rate of standings.flatMap(({ queries }) => queries)) {
    const perSecond = rate.perSecond + (rates.get(meterKey(rate))?.perSecond ?? 0);
    rates.set(meterKey(rate), { ...rate, perSecond });
  }
  return {
    revision: Math.min(...standings.map(({ revision }) => revision)),
    version: Math.min(...standings.map(({ version }) => version)),
    drained: standings[0]?.drained.filter((hold) => standings.every(({ drained }) => drained.includes(hold))) ?? [],
    held: standings.reduce((sum, { held }) => sum + held, 0),
    queries: busiest([...rates.values()]),
  };
}
