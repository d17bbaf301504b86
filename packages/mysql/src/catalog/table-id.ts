import type { Session } from '../connection/session.ts';
import type { TableName } from './table.ts';

/** Gives equal text for two names exactly when their server takes them for one table. */
export type TableId = (name: TableName) => string;

export function tableKey({ database, table }: TableName, foldCase: boolean): string {
  const key = `${database}\0${table}`;
  return foldCase ? key.toLowerCase() : key;
}

export async function readTableId(session: Session): Promise<TableId> {
  const foldsCase = (await session.value('SELECT @@lower_case_table_names')) !== '0';
  return (name) => tableKey(name, foldsCase);
}
