import { randomBytes } from 'node:crypto';
import mysql, { type Connection, type ConnectionOptions, type QueryResult, type RowDataPacket } from 'mysql2/promise';
import { LOOPBACK } from '../ports.ts';
import { ACCOUNTS, type Account } from './accounts.ts';

export interface ConnectOptions extends ConnectionOptions {
  /** Root unless given. `user` alone also picks one of these accounts, with its password. */
  as?: Account;
}

/** A mysql2 connection to a loopback port. Big numbers and dates arrive as text. */
export async function connect(port: number, { as, ...options }: ConnectOptions = {}): Promise<Connection> {
  const account = Object.values(ACCOUNTS).find(({ user }) => user === options.user) ?? ACCOUNTS[as ?? 'root'];
  const connection = await mysql.createConnection({
    host: LOOPBACK,
    port,
    ...account,
    allowPublicKeyRetrieval: true,
    multipleStatements: true,
    supportBigNumbers: true,
    dateStrings: true,
    charset: 'utf8mb4',
    ...options,
  });
  // A lost connection fails its next statement; it must not bring the process down.
  connection.on('error', () => {});
  return connection;
}

/** What tests do with a server, over one root connection that is reopened once lost. */
export class MysqlClient {
  readonly url: string;
  readonly rootUrl: string;
  readonly endpoint: { host: string; port: number; user: string; password: string; tls: 'required' };
  #root: Promise<Connection> | undefined;

  constructor(readonly port: number) {
    const url = ({ user, password }: { user: string; password: string }) =>
      `mysql://${user}:${password}@${LOOPBACK}:${port}`;
    this.url = url(ACCOUNTS.railswitch);
    this.rootUrl = url(ACCOUNTS.root);
    this.endpoint = { host: LOOPBACK, port, ...ACCOUNTS.railswitch, tls: 'required' };
  }

  connect(options?: ConnectOptions | Account): Promise<Connection> {
    return connect(this.port, typeof options === 'string' ? { as: options } : options);
  }

  /** Runs one or several statements as root. */
  async sql<T extends QueryResult = RowDataPacket[]>(text: string, values?: unknown[]): Promise<T> {
    const root = await (this.#root ??= this.#openRoot());
    try {
      return (await root.query<T>(text, values))[0];
    } catch (error) {
      if (error instanceof Error && 'fatal' in error) await this.disconnect();
      throw error;
    }
  }

  /** The first column of the first row. */
  async value(text: string, values?: unknown[]): Promise<unknown> {
    return Object.values((await this.sql(text, values))[0] ?? {})[0];
  }

  /** Creates a database with a name that nobody else has. */
  async database(prefix = 'db'): Promise<string> {
    const name = uniqueName(prefix);
    await this.sql('CREATE DATABASE ??', [name]);
    return name;
  }

  async tables(database: string): Promise<string[]> {
    const rows = await this.sql(
      "SELECT table_name n FROM information_schema.tables WHERE table_schema = ? AND table_type = 'BASE TABLE' ORDER BY 1",
      [database],
    );
    return rows.map((row) => String(row.n));
  }

  /** Every row as the hex of its cells' bytes, sorted. */
  async dump(database: string, table: string): Promise<string[]> {
    const columns = await this.sql(
      `SELECT column_name n, data_type t FROM information_schema.columns
       WHERE table_schema = ? AND table_name = ? ORDER BY ordinal_position`,
      [database, table],
    );
    if (columns.length === 0) throw new Error(`There is no table ${database}.${table}`);
    const id = (name: unknown) => mysql.escapeId(String(name), true);
    // As text a FLOAT keeps only six digits.
    const cells = columns.map(({ n, t }) => (t === 'float' ? `CAST(${id(n)} AS DOUBLE)` : id(n)));
    const hex = cells.map((cell) => `IFNULL(HEX(CAST(${cell} AS BINARY)), 'null')`);
    const rows = await this.sql(`SELECT CONCAT_WS(',', ${hex.join()}) r FROM ${id(database)}.${id(table)}`);
    return rows.map((row) => String(row.r)).toSorted();
  }

  async disconnect(): Promise<void> {
    const root = this.#root;
    this.#root = undefined;
    (await root?.catch(() => undefined))?.destroy();
  }

  async #openRoot(): Promise<Connection> {
    try {
      const root = await this.connect();
      root.on('error', () => void this.disconnect());
      await root.query('SET cte_max_recursion_depth = 100000000, information_schema_stats_expiry = 0');
      return root;
    } catch (error) {
      this.#root = undefined;
      throw error;
    }
  }
}

export const uniqueName = (prefix: string) => `${prefix}_${randomBytes(5).toString('hex')}`;

/** The start of a SELECT from `s`, whose column `n` counts from 1. */
export const numbers = (count: number) =>
  `WITH RECURSIVE s(n) AS (SELECT 1 FROM DUAL WHERE ${count} > 0 UNION ALL SELECT n + 1 FROM s WHERE n < ${count})`;
