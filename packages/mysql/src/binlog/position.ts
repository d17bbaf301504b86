import { Problem } from '@railswitch/contract';
import type { Session } from '../connection/index.ts';
import { GtidSet } from './gtid-set.ts';

/** A place in one server's binary log. It means nothing on another server, so only GTID sets are ever stored. */
export interface BinlogPosition {
  serverUuid: string;
  /** The number that the file's name ends in. */
  file: number;
  offset: number;
}

export const fileNumber = (name: string) => Number(name.slice(name.lastIndexOf('.') + 1));

export const isAtOrPast = (a: BinlogPosition, b: BinlogPosition) =>
  a.serverUuid === b.serverUuid && (a.file > b.file || (a.file === b.file && a.offset >= b.offset));

export const binlogStatusSql = (version: number) =>
  version >= 80200 ? 'SHOW BINARY LOG STATUS' : 'SHOW MASTER STATUS';

export const binlogOff = () =>
  new Problem('binlog-unreadable', 'The server keeps no binary log. Start it with log_bin and gtid_mode=ON.');

export async function executedGtids(session: Session): Promise<GtidSet> {
  return GtidSet.parse((await session.value('SELECT @@global.gtid_executed')) ?? '');
}

/** Every transaction that is visible on the server lies before this position. */
export async function binlogEnd(session: Session): Promise<BinlogPosition> {
  const [[name, offset] = []] = await session.rows(binlogStatusSql(session.version));
  if (!name) throw binlogOff();
  return { serverUuid: session.serverUuid, file: fileNumber(name), offset: Number(offset) };
}
