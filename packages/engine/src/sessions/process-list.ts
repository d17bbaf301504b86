import type { Session } from '@railswitch/mysql';

interface Process {
  id: number;
  user: string;
  host: string;
  command: string;
  /** How long it has been in this state. */
  seconds: number;
  state: string;
  /** Its first 100 characters. */
  statement: string | null;
}

/** On MySQL 9.6, information_schema.processlist fails while any client runs a statement with an emoji or raw bytes. */
export async function processList(session: Session): Promise<Process[]> {
  return (await session.records('SHOW PROCESSLIST')).map(({ Id, User, Host, Command, Time, State, Info }) => ({
    id: Number(Id),
    user: User ?? '',
    host: Host ?? '',
    command: Command ?? '',
    seconds: Number(Time),
    state: State ?? '',
    statement: Info ?? null,
  }));
}
