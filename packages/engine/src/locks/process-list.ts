import type { Session } from '@railswitch/mysql';
import { unlessDenied } from './holders.ts';

interface Process {
  id: number;
  user: string;
  host: string;
  command: string;
  state: string;
  /** Its first 100 characters. */
  statement: string | null;
}

/** On MySQL 9.6, information_schema.processlist fails while any client runs a statement with an emoji or raw bytes. */
export async function processList(session: Session): Promise<Process[]> {
  return (await session.records('SHOW PROCESSLIST')).map(({ Id, User, Host, Command, State, Info }) => ({
    id: Number(Id),
    user: User ?? '',
    host: Host ?? '',
    command: Command ?? '',
    state: State ?? '',
    statement: Info ?? null,
  }));
}

/** Those of the connections that Railswitch opened, on this node or another. */
export async function ownConnections(session: Session, ids: number[]): Promise<Set<number>> {
  if (ids.length === 0) return new Set();
  const rows = await unlessDenied(
    session.rows(`SELECT processlist_id FROM performance_schema.session_connect_attrs
      WHERE processlist_id IN (${ids.join()}) AND attr_name = 'program_name' AND attr_value = 'railswitch'`),
  );
  return new Set(rows?.map(([id]) => Number(id)));
}
