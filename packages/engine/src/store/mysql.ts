import { readFile } from 'node:fs/promises';
import { Problem } from '@railswitch/contract';
import { driverOptions, type Endpoint, isError, quoteId, quoteText, Session } from '@railswitch/mysql';
import {
  CompiledQuery,
  type DatabaseConnection,
  type KyselyConfig,
  MysqlDialect,
  MysqlDriver,
  type TransactionSettings,
} from 'kysely';
import { parseMysqlUrl } from '../mysql-url.ts';
import { FailoverPool } from './mysql-pool.ts';

const idleSeconds = { betweenTransactions: 28_800, inTransaction: 5 };

/** The driver escapes values with backslashes, so the server's own sql_mode must not apply. */
const pinSettings = `SET sql_mode = 'STRICT_ALL_TABLES,NO_ENGINE_SUBSTITUTION', autocommit = 1, completion_type = 'NO_CHAIN',
  transaction_isolation = 'READ-COMMITTED', sql_safe_updates = 0, innodb_lock_wait_timeout = 20,
  wait_timeout = ${idleSeconds.betweenTransactions}`;

async function run(connection: DatabaseConnection, sql: string): Promise<void> {
  await connection.executeQuery(CompiledQuery.raw(sql));
}

/** MySQL disconnects a node that freezes inside a transaction, so that its locks do not keep the others waiting. */
class ImpatientDriver extends MysqlDriver {
  override async beginTransaction(connection: DatabaseConnection, settings: TransactionSettings): Promise<void> {
    await run(connection, `SET wait_timeout = ${idleSeconds.inTransaction}`);
    await super.beginTransaction(connection, settings);
  }

  override async commitTransaction(connection: DatabaseConnection): Promise<void> {
    await super.commitTransaction(connection);
    await this.relax(connection);
  }

  override async rollbackTransaction(connection: DatabaseConnection): Promise<void> {
    await super.rollbackTransaction(connection);
    await this.relax(connection);
  }

  /** The transaction's outcome stands even if the connection is lost now. */
  private relax(connection: DatabaseConnection): Promise<void> {
    return run(connection, `SET wait_timeout = ${idleSeconds.betweenTransactions}`).catch(() => {});
  }
}

async function ensureDatabase(endpoint: Endpoint, database: string): Promise<void> {
  const session = await Session.open(endpoint);
  try {
    if (await session.value(`SELECT 1 FROM information_schema.schemata WHERE schema_name = ${quoteText(database)}`))
      return;
    await session.run(`CREATE DATABASE IF NOT EXISTS ${quoteId(database)}`);
  } catch (cause) {
    if (!isError(cause, 'denied')) throw cause;
    const grant = `GRANT CREATE, ALTER, INDEX, SELECT, INSERT, UPDATE, DELETE ON ${quoteId(database)}.* TO ${quoteText(endpoint.user)}`;
    throw new Problem('forbidden', `The store's account may not use its database. To mend it: ${grant}`, { cause });
  } finally {
    session.destroy();
  }
}

export async function mysqlConfig(url: string): Promise<KyselyConfig> {
  const { database = 'railswitch', password = '', tls, caFile, ...address } = parseMysqlUrl(url);
  const ca = caFile && (await readFile(caFile, 'utf8'));
  const endpoint: Endpoint = { ...address, password, tls: tls ?? (ca ? 'verify' : 'required'), ...(ca && { ca }) };
  await ensureDatabase(endpoint, database);

  const pool = new FailoverPool({
    ...driverOptions(endpoint),
    database,
    charset: 'utf8mb4',
    connectionLimit: 8,
    decimalNumbers: true,
  });
  const config = { pool, onCreateConnection: (connection: DatabaseConnection) => run(connection, pinSettings) };
  return {
    dialect: Object.assign(new MysqlDialect(config), { createDriver: () => new ImpatientDriver(config) }),
    log(event) {
      if (event.level === 'error' && isError(event.error, 'read-only')) pool.renew();
    },
  };
}
