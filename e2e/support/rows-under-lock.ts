import type { MysqlServer } from '@railswitch/sandbox';

/** How many rows the connection that has a database's table locked has read and written in its life. */
export async function rowsUnderLock(server: MysqlServer, database: string, table: string): Promise<number> {
  const total = await server.value(
    `SELECT SUM(variable_value) FROM performance_schema.status_by_thread
     WHERE variable_name REGEXP '^Handler_(read|write|update|delete)' AND thread_id = (
       SELECT owner_thread_id FROM performance_schema.metadata_locks
       WHERE object_schema = ? AND object_name = ? AND lock_type = 'SHARED_NO_READ_WRITE' AND lock_status = 'GRANTED')`,
    [database, table],
  );
  if (total === null) throw new Error(`${database}.${table} is not locked`);
  return Number(total);
}
