import { setTimeout as sleep } from 'node:timers/promises';
import { escapeId, type Connection, type ResultSetHeader } from 'mysql2/promise';
import { connect, numbers, type MysqlClient } from '../server/client.ts';
import { until } from '../until.ts';

/** What MySQL answers on the side that does not take writes. */
export const FENCED = 1290;

/** A server or a port (a proxy's, the router's), and a database there. */
export type Side = [at: { port: number } | number, database: string];
export type Place = [server: MysqlClient, database: string];

export interface LoadOptions {
  writers?: number;
  pauseMs?: number;
  /** Expect lost connections. A write whose outcome is unknown may then count either way. */
  faults?: boolean;
}

export interface LoadReport {
  writes: number;
  worstMs: number;
  errors: string[];
}

export interface Load {
  /** Stops the writers. Rejects if a write failed unexpectedly. */
  (): Promise<LoadReport>;
  readonly seen: LoadReport;
  /** Waits for that many more acknowledged writes. */
  more(writes?: number): Promise<void>;
}

/** An application that remembers every write that MySQL acknowledged, in a table `accounts (id, owner, balance)`. */
export class Ledger {
  readonly #balances = new Map<number, number>();
  /** What a row holds if its last write, never answered, did commit. Such a row is not written again. */
  readonly #doubts = new Map<number, number | undefined>();

  constructor(readonly rows: number) {
    for (let id = 1; id <= rows; id++) this.#balances.set(id, 0);
  }

  /** Writes to the first side, and moves to the next whenever it is fenced. */
  run(...sides: Side[]): Promise<Load> {
    return this.runWith({}, ...sides);
  }

  async runWith({ writers = 4, pauseMs = 5, faults = false }: LoadOptions, ...sides: Side[]): Promise<Load> {
    const seen: LoadReport = { writes: 0, worstMs: 0, errors: [] };
    const stopped = new AbortController();

    const writer = async (lane: number) => {
      const open = new Map<Side, Connection>();
      for (let turn = 0; !stopped.signal.aborted; await sleep(pauseMs)) {
        const side = sides[turn % sides.length]!;
        const id = 1 + lane + writers * Math.floor((Math.random() * this.rows * 1.1) / writers);
        try {
          const connection = open.get(side) ?? (await connectTo(side));
          open.set(side, connection);
          if (this.#doubts.has(id)) continue;
          const begin = performance.now();
          await this.#write(connection, id).finally(() => {
            seen.worstMs = Math.max(seen.worstMs, performance.now() - begin);
          });
          seen.writes++;
        } catch (thrown) {
          const error = thrown as Error & { errno?: number; fatal?: boolean };
          if (error.errno === FENCED && sides.length > 1) turn++;
          else if (!faults) seen.errors.push(error.message);
          if (!isRefusal(error)) {
            open.get(side)?.destroy();
            open.delete(side);
            await sleep(50);
          }
        }
      }
      for (const connection of open.values()) connection.destroy();
    };

    const running = Array.from({ length: writers }, (_, lane) => writer(lane));
    const stop = async () => {
      stopped.abort();
      await Promise.all(running);
      if (seen.errors.length > 0) throw new Error(`${seen.errors.length} writes failed, the first: ${seen.errors[0]}`);
      return seen;
    };
    const more = async (writes = 20) => {
      const goal = seen.writes + writes;
      await until(`${writes} acknowledged writes`, () => seen.writes >= goal || seen.errors.length > 0);
      if (seen.writes < goal) await stop();
    };
    await more(writers);
    return Object.assign(stop, { seen, more });
  }

  /** How many rows, over all the places together, differ from what was acknowledged. */
  async wrongRows(...places: Place[]): Promise<number> {
    const found = new Map<number, number>();
    let wrong = 0;
    for (const [server, database] of places) {
      for (const { id, balance } of await server.sql('SELECT id, balance FROM ??.accounts', [database])) {
        if (found.has(Number(id))) wrong++;
        found.set(Number(id), Number(balance));
      }
    }
    for (const id of new Set([...found.keys(), ...this.#balances.keys()])) {
      const inDoubt = this.#doubts.has(id) && this.#doubts.get(id) === found.get(id);
      if (found.get(id) !== this.#balances.get(id) && !inDoubt) wrong++;
    }
    return wrong;
  }

  async assertIn(...places: Place[]): Promise<void> {
    const wrong = await this.wrongRows(...places);
    const names = places.map(([, database]) => database).join(', ');
    if (wrong > 0) throw new Error(`${wrong} rows in ${names} differ from the acknowledged writes`);
  }

  async #write(connection: Connection, id: number): Promise<void> {
    const [sql, balance] = nextWrite(id, this.#balances.get(id));
    const [result] = await connection.query<ResultSetHeader>(sql).catch((error: Error) => {
      if (!isRefusal(error)) this.#doubts.set(id, balance);
      throw error;
    });
    // A statement that matches no row fires no guard, so on a stale side it counts as fenced.
    if (result.affectedRows !== 1) {
      throw Object.assign(new Error(`Row ${id} is missing`), { errno: FENCED, sqlState: 'HY000' });
    }
    if (balance === undefined) this.#balances.delete(id);
    else this.#balances.set(id, balance);
  }
}

/** MySQL answered that the statement changed nothing; class 08 and client errors are about the connection. */
const isRefusal = ({ errno = 0, sqlState }: Error & { errno?: number; sqlState?: string }) =>
  sqlState !== undefined && !sqlState.startsWith('08') && (errno < 2000 || errno >= 3000);

const connectTo = ([at, database]: Side) =>
  connect(typeof at === 'number' ? at : at.port, { as: 'app', database, multipleStatements: false });

function nextWrite(id: number, balance: number | undefined): [sql: string, balance: number | undefined] {
  if (balance === undefined) return [`INSERT INTO accounts (id, owner, balance) VALUES (${id}, 'new', 1)`, 1];
  if (Math.random() < 0.2) return [`DELETE FROM accounts WHERE id = ${id}`, undefined];
  return [`UPDATE accounts SET balance = balance + 1 WHERE id = ${id}`, balance + 1];
}

export async function createLedger(server: MysqlClient, database: string, rows: number): Promise<Ledger> {
  const name = escapeId(database, true);
  await server.sql(`CREATE DATABASE IF NOT EXISTS ${name};
    CREATE TABLE ${name}.accounts (id BIGINT PRIMARY KEY, owner VARCHAR(40) NOT NULL, balance INT NOT NULL, KEY (owner));
    INSERT INTO ${name}.accounts ${numbers(rows)} SELECT n, CONCAT('owner ', n * 7919 % 10007), 0 FROM s`);
  return new Ledger(rows);
}
