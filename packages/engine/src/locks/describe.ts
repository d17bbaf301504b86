import type { Blocker } from '@railswitch/contract';

const BLOCKERS_NAMED = 3;
const STATEMENT_LENGTH = 120;

function describe({ server, connectionId, user, host, ageSeconds, statement, table }: Blocker): string {
  const who = connectionId === 0 ? 'a prepared XA transaction' : `connection ${connectionId} (${user}@${host})`;
  const holds = table ? `has held ${table}` : 'has had a transaction open';
  const words = statement?.replaceAll(/\s+/g, ' ').trim() ?? '';
  const shown = words.length > STATEMENT_LENGTH ? `${words.slice(0, STATEMENT_LENGTH)}…` : words;
  const remedy = connectionId === 0 ? ', and ends only by XA COMMIT or XA ROLLBACK' : '';
  return `${who} on ${server} ${holds} for ${Math.round(ageSeconds)} s${remedy}${shown && `; last statement: ${shown}`}`;
}

/** A clause that names the oldest few. */
export function describeBlockers(blockers: Blocker[]): string {
  const more = blockers.length > BLOCKERS_NAMED ? [`${blockers.length - BLOCKERS_NAMED} more`] : [];
  return [...blockers.slice(0, BLOCKERS_NAMED).map(describe), ...more].join('; and ');
}
