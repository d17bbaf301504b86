import { numbers, until, type MysqlServer } from '@railswitch/sandbox';

/** A variation on sysbench's table. Its SQL expressions are of `n`, which counts the rows. */
export interface Shape {
  key?: { columns: string; primary: string; values: string };
  extra?: { columns: string; values: string };
  indexes?: string[];
}

export const TABLE = 'sbtest1';

/** A change of type, which no tool can make without copying every row. */
export const WIDEN = 'MODIFY k BIGINT NOT NULL DEFAULT 0';

const integerKey = { columns: 'id INT NOT NULL AUTO_INCREMENT', primary: 'id', values: 'n' };
const BATCH = 250_000;

/** A new database with one filled table, on a server that has come to rest. */
export async function createTable(server: MysqlServer, rows: number, shape: Shape = {}): Promise<string> {
  const { key = integerKey, extra, indexes = ['KEY k_1 (k)'] } = shape;
  const database = await server.database('bench');
  const table = `${database}.${TABLE}`;
  const columns = [
    key.columns,
    "k INT NOT NULL DEFAULT 0, c CHAR(120) NOT NULL DEFAULT '', pad CHAR(60) NOT NULL DEFAULT ''",
    extra?.columns,
  ];
  const values = [key.values, `CRC32(n) % ${rows}, LEFT(SHA2(n, 512), 119), LEFT(SHA2(n, 256), 59)`, extra?.values];
  await server.sql(`CREATE TABLE ${table} (${columns.filter(Boolean).join()}, PRIMARY KEY (${key.primary}))`);
  for (let done = 0; done < rows; done += BATCH) {
    await server.sql(`INSERT INTO ${table} ${numbers(Math.min(BATCH, rows - done))}
      SELECT ${values.filter(Boolean).join()} FROM (SELECT n + ${done} n FROM s) batch`);
  }
  await server.sql(`ALTER TABLE ${table} ${indexes.map((index) => `ADD ${index}`).join()}; ANALYZE TABLE ${table}`);
  await settle(server);
  return database;
}

export async function createSmallTables(server: MysqlServer, database: string, count: number, rows = 0): Promise<void> {
  await relaxed(server, async () => {
    for (let index = 0; index < count; index++) {
      const table = `${database}.small_${index}`;
      await server.sql(`CREATE TABLE ${table} (id INT PRIMARY KEY, note VARCHAR(100));
        INSERT INTO ${table} ${numbers(rows)} SELECT n, SHA2(n, 256) FROM s`);
    }
  });
  await settle(server);
}

/** Speeds up preparation. Durability is back at MySQL's default before anything is timed. */
export async function relaxed(server: MysqlServer, prepare: () => Promise<unknown>): Promise<void> {
  await server.sql('SET GLOBAL sync_binlog = 0, GLOBAL innodb_flush_log_at_trx_commit = 2');
  await prepare().finally(() => server.sql('SET GLOBAL sync_binlog = 1, GLOBAL innodb_flush_log_at_trx_commit = 1'));
}

/** Flushes what preparation left dirty and starts a new binlog file, so that no tool pays for either. */
export async function settle(server: MysqlServer): Promise<void> {
  const dirty =
    "SELECT variable_value FROM performance_schema.global_status WHERE variable_name = 'Innodb_buffer_pool_pages_dirty'";
  await server.sql('SET GLOBAL innodb_max_dirty_pages_pct_lwm = 0, GLOBAL innodb_max_dirty_pages_pct = 0');
  await server.sql('FLUSH BINARY LOGS');
  await until('InnoDB to flush', async () => Number(await server.value(dirty)) < 1000, 1800);
  await server.sql('SET GLOBAL innodb_max_dirty_pages_pct = DEFAULT, GLOBAL innodb_max_dirty_pages_pct_lwm = DEFAULT');
}

/** MySQL's own count and checksum of the table, whatever the width of `k` and however many databases share its rows. */
export async function fingerprint(server: MysqlServer, ...databases: string[]): Promise<string> {
  const rows = databases.map((database) => `SELECT CRC32(CONCAT_WS(',', id, k, c, pad)) h FROM ${database}.${TABLE}`);
  return String(await server.value(`SELECT CONCAT(COUNT(*), '/', SUM(h)) FROM (${rows.join(' UNION ALL ')}) t`));
}
