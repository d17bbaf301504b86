import type { Session } from '@railswitch/mysql';
import { unlessDenied } from './holders.ts';

/** Those of the connections that Railswitch opened, on this node or another. */
export async function ownConnections(session: Session, ids: number[]): Promise<Set<number>> {
  if (ids.length === 0) return new Set();
  const rows = await unlessDenied(
    session.rows(`SELECT processlist_id FROM performance_schema.session_connect_attrs
      WHERE processlist_id IN (${ids.join()}) AND attr_name = 'program_name' AND attr_value = 'railswitch'`),
  );
  return new Set(rows?.map(([id]) => Number(id)));
}
