// The only file that touches zongji. It asks for the dump; the events are taken as bytes, since its values are not exact.
import { randomInt, randomUUID } from 'node:crypto';
import type { Socket } from 'node:net';
import ZongJi from '@vlasky/zongji';
import { type Connection, createConnection, type RowDataPacket } from 'mysql2';
import { driverOptions, type Endpoint, errno, MysqlError } from '../connection/index.ts';
import { CONNECTION_LOST } from '../connection/errors.ts';

interface Packet {
  buffer: Buffer;
  offset: number;
  end: number;
}

interface Internals {
  connection: Connection;
  ctrlConnection: Connection;
  BinlogClass: new () => { execute(packet: Packet | undefined, connection: Connection): boolean };
}

export type DumpStart = { gtidSet: string } | { filename: string; position: number };
export type OnEvent = (bytes: Buffer, start: number, end: number) => void;

const heartbeatNs = 500e6;
const silentSecondsAllowed = 6;
const [eventMarker, errorMarker] = [0x00, 0xff];

/**
 * The server ends an older dump that has the same UUID or, without one, the same server id. The write timeout lets a
 * paused reader keep its place for a week. Variables are set under both their old and their new names.
 */
const settings = (uuid: string) => `SET net_write_timeout = 604800, wait_timeout = 604800, lc_messages = 'en_US',
  sql_select_limit = 18446744073709551615, @railswitch = 1, @source_binlog_checksum = @@global.binlog_checksum,
  @master_heartbeat_period = ${heartbeatNs}, @source_heartbeat_period = ${heartbeatNs},
  @slave_uuid = '${uuid}', @replica_uuid = '${uuid}'`;

/** One replication connection. It never registers as a replica, so SHOW REPLICAS does not count it. */
export class Dump {
  readonly #connection: Connection & { stream: Socket };
  readonly #address: string;
  readonly #onError: (error: Error) => void;
  readonly #watchdog: NodeJS.Timeout;
  #paused = false;
  #closed = false;

  constructor(endpoint: Endpoint, onError: (error: Error) => void) {
    this.#address = `${endpoint.host}:${endpoint.port}`;
    this.#onError = onError;
    this.#connection = createConnection(driverOptions(endpoint)) as Connection & { stream: Socket };
    this.#connection.on('error', (error: Error) => this.#fail(error));
    // Ticks are counted, not time, so that a stall of our own process is not taken for the server's silence.
    let [bytesRead, silentSeconds] = [0, 0];
    this.#watchdog = setInterval(() => {
      const heard = this.#paused || this.#connection.stream.bytesRead !== bytesRead;
      [bytesRead, silentSeconds] = [this.#connection.stream.bytesRead, heard ? 0 : silentSeconds + 1];
      if (silentSeconds >= silentSecondsAllowed) this.#fail(new Error(`silent for ${silentSeconds} s`));
    }, 1000);
  }

  /** The first row of a query, before the dump starts. A failure goes to `onError` and leaves the promise pending. */
  row(sql: string): Promise<string[]> {
    return new Promise((resolve) => {
      this.#connection.query<RowDataPacket[][]>({ sql, rowsAsArray: true }, (error, rows) =>
        error ? this.#fail(error) : resolve(rows[0]?.map(String) ?? []),
      );
    });
  }

  /** `onReady` is told whether the first event has a checksum, and gives the taker of events. */
  start(start: DumpStart, onReady: (checksums: boolean) => OnEvent): void {
    void this.row(settings(randomUUID()));
    const zongji = new ZongJi({}) as ZongJi & Internals;
    // zongji asks its questions before the dump only, so one connection can serve as both of its own.
    zongji.connection = zongji.ctrlConnection = this.#connection;
    zongji.on('error', (error) => this.#fail(error));
    zongji.on('ready', () => {
      const onEvent = onReady(zongji.useChecksum);
      const take = ({ buffer, offset, end }: Packet) => {
        if (this.#closed) return;
        if (buffer[offset] === eventMarker) onEvent(buffer, offset + 1, end);
        else if (buffer[offset] !== errorMarker) this.#fail(new Error('the server ended the stream'));
        else this.#fail(new MysqlError(buffer.readUInt16LE(offset + 1), buffer.toString('utf8', offset + 9, end)));
      };
      zongji.BinlogClass = class extends zongji.BinlogClass {
        override execute(packet: Packet | undefined, connection: Connection): boolean {
          if (!packet) return super.execute(packet, connection);
          take(packet);
          return false;
        }
      };
    });
    zongji.start({ ...start, serverId: randomInt(2 ** 31, 2 ** 32) });
  }

  /** Takes effect after the current event. */
  pause(): void {
    this.#paused = true;
    this.#connection.pause();
  }

  /** Not to be called from within `onEvent`: it delivers the events that were held back. */
  resume(): void {
    if (!this.#paused || this.#closed) return;
    this.#paused = false;
    this.#connection.resume();
  }

  close(): void {
    this.#closed = true;
    clearInterval(this.#watchdog);
    this.#connection.destroy();
    this.#connection.stream.destroy();
  }

  #fail(cause: Error): void {
    if (this.#closed) return;
    this.close();
    const lost = `Lost the binary log of MySQL at ${this.#address}: ${cause.message}`;
    this.#onError(errno(cause) ? cause : new MysqlError(CONNECTION_LOST, lost, { cause }));
  }
}
