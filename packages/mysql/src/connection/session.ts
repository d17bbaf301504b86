import { Problem } from '@railswitch/contract';
import { signIn, type Endpoint } from './driver.ts';
import { CONNECTION_LOST, MysqlError } from './errors.ts';
import { rowTexts } from './packets.ts';
import type { Outcome } from './replies.ts';
import { PIN_SETTINGS, RESTORE_TEXT_SETTINGS } from './settings.ts';
import { Wire } from './wire.ts';

type Row = (string | null)[];

const SETUP_TIMEOUT_MS = 10_000;
const FACTS = `SELECT CONNECTION_ID(), @@server_uuid, @@version, @@max_allowed_packet,
  @@local_infile AND @@innodb_autoinc_lock_mode = 2`;

function versionNumber(version: string): number {
  const [major = 0, minor = 0, patch = 0] = version.split('.').map((part) => parseInt(part));
  return major * 10_000 + minor * 100 + patch;
}

function unsupported(address: string, version: string): Problem {
  const detail = `${address} runs version ${version}, and Railswitch needs MySQL 8.0 or later (not MariaDB).`;
  const remedy = 'Use a MySQL 8.0 to 9.x server.';
  return new Problem('preflight-failed', `${detail} ${remedy}`, {
    checks: [{ name: 'version', result: 'fail', detail, remedy }],
  });
}

async function readRows(wire: Wire, sql: string, onColumn?: (name: string) => void): Promise<Row[]> {
  const rows: Row[] = [];
  await wire.query(sql, { onColumn, onRow: (buffer, start, end) => rows.push(rowTexts(buffer, start, end)) });
  return rows;
}

/**
 * One connection with pinned settings. It never reconnects: locks, snapshots and transactions end with it.
 * Calls that are not awaited one by one run in order and share a round trip.
 */
export class Session {
  /** For code in this package that handles rows as bytes. */
  readonly wire: Wire;
  readonly id: number;
  readonly serverUuid: string;
  /** 80402 for 8.4.2. */
  readonly version: number;
  readonly maxAllowedPacket: number;
  /** The server takes LOAD DATA LOCAL, and lets several run on one table at once. */
  readonly loadsData: boolean;

  static async open(endpoint: Endpoint): Promise<Session> {
    const address = `${endpoint.host}:${endpoint.port}`;
    const { socket, version } = await signIn(endpoint);
    const wire = new Wire(socket, address);
    const silent = () => wire.destroy(new MysqlError(CONNECTION_LOST, `MySQL at ${address} does not answer.`));
    const timer = setTimeout(silent, SETUP_TIMEOUT_MS);
    try {
      if (/mariadb/i.test(version) || versionNumber(version) < 80_000) throw unsupported(address, version);
      const [, [facts = []]] = await Promise.all([wire.query(PIN_SETTINGS), readRows(wire, FACTS)]);
      return new Session(wire, facts);
    } catch (error) {
      wire.destroy(error as Error);
      throw error;
    } finally {
      clearTimeout(timer);
    }
  }

  private constructor(wire: Wire, [id, serverUuid, version, maxAllowedPacket, loadsData]: Row) {
    this.wire = wire;
    this.id = Number(id);
    this.serverUuid = String(serverUuid);
    this.version = versionNumber(String(version));
    this.maxAllowedPacket = Number(maxAllowedPacket);
    this.loadsData = loadsData === '1';
  }

  get closed(): boolean {
    return this.wire.closedBy !== null;
  }

  /** When the statement in flight began, as `Date.now()`. */
  get busySince(): number | null {
    return this.wire.busySince;
  }

  /** Runs one statement; MySQL rejects text that holds several. `affectedRows` counts matched rows in an UPDATE. */
  run(sql: string): Promise<Outcome> {
    return this.wire.query(sql);
  }

  /** Changes a setting in the round trip of the next statement. Should that fail, the connection is closed. */
  set(assignment: string): void {
    void this.wire.ensure(`SET ${assignment}`);
  }

  /** Runs statements in one round trip (and one more per trigger created) and stops at the first error. */
  async script(statements: string[]): Promise<void> {
    let group: string[] = [];
    // The line break ends a trailing comment.
    const runGroup = () => group.length > 0 && this.wire.several(Buffer.from(group.join('\n;')));
    for (const statement of statements) {
      if (statement === RESTORE_TEXT_SETTINGS) {
        // Sent apart, it runs after an error too, and MySQL does not store the semicolon in a trigger's body.
        await Promise.all([runGroup(), this.wire.ensure(statement)]);
        group = [];
      } else group.push(statement);
    }
    await runGroup();
  }

  /** Every cell is read as UTF-8 text, so select binary values through HEX(). */
  rows(sql: string): Promise<Row[]> {
    return readRows(this.wire, sql);
  }

  async records(sql: string): Promise<Record<string, string | null>[]> {
    const names: string[] = [];
    const rows = await readRows(this.wire, sql, (name) => names.push(name));
    return rows.map((row) => Object.fromEntries(names.map((name, index) => [name, row[index] ?? null])));
  }

  async value(sql: string): Promise<string | null> {
    return (await this.rows(sql))[0]?.[0] ?? null;
  }

  /** Closes the connection, and rejects what is in flight and every later call with `reason`. */
  destroy(reason: Error = new MysqlError(CONNECTION_LOST, 'The connection to MySQL was closed.')): void {
    this.wire.destroy(reason);
  }
}
