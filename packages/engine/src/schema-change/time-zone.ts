import type { Check } from '@railswitch/contract';
import { quoteId, rowKey } from '@railswitch/mysql';
import { fail, heedsZone, zonedResults } from '../preflight/index.ts';
import { needsRelay } from './carried-key.ts';
import type { Settings } from './facts.ts';
import type { Shape } from './shape.ts';
import { type Copy, isCopy, type Step } from './steps.ts';

/** Only in UTC does every TIMESTAMP have a literal of its own, so rows with one in their key are copied in UTC. */
const keyedByTime = (step: Copy) =>
  [step.from, ...(needsRelay(step) ? [step.to] : [])].some(({ table }) =>
    rowKey(table)?.columns.some(({ dataType }) => dataType === 'timestamp'),
  );

function computesInZone({ table, items }: Shape): boolean {
  const mentions = items.some(({ kind, name, sql }) =>
    kind === 'column' ? heedsZone(table, sql.slice(quoteId(name).length)) : kind === 'check' && heedsZone(table, sql),
  );
  return mentions || zonedResults(table, items).length > 0;
}

/** Has rows written in the server's time zone, where expressions would otherwise not give what they do in MySQL's own ALTER. */
export function zoneVariables(step: Copy, { utc }: Settings): Record<string, string> {
  if (utc || keyedByTime(step) || !computesInZone(step.to)) return {};
  // With no rule for dates in the mode, a TIMESTAMP is copied as it is stored, so a repeated hour stays apart.
  return { time_zone: 'DEFAULT', sql_mode: "'STRICT_ALL_TABLES,NO_AUTO_VALUE_ON_ZERO'" };
}

export function checkTimeZone(step: Step, { utc }: Settings): Check[] {
  const zoned = !utc && isCopy(step) && keyedByTime(step) ? zonedResults(step.to.table, step.to.items) : [];
  if (zoned.length === 0) return [];
  const names = zoned.map(({ name }) => name).join(', ');
  const detail = `${step.name} has a TIMESTAMP in its row key, so it is copied in UTC, which could change the results kept in ${names}.`;
  return [fail('time-zone', detail, 'Make each an ordinary column, or a virtual one without an index.')];
}
