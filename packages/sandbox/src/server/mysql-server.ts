import { findMysql, type Installation } from '../install/find-mysql.ts';
import { freePort } from '../ports.ts';
import { until } from '../until.ts';
import { ACCOUNTS } from './accounts.ts';
import { MysqlClient } from './client.ts';
import { dockerInstance } from './docker-instance.ts';
import { serverFlags } from './flags.ts';
import type { Instance } from './instance.ts';
import { localInstance } from './local-instance.ts';

export interface MysqlOptions {
  /** For mysqld; they override the sandbox's own. */
  flags?: string[];
  replicaOf?: MysqlServer;
  /** On disk, with MySQL's default flushing. */
  durable?: boolean;
}

/** Without an instance it is a shared server, which no test may stop. */
export class MysqlServer extends MysqlClient {
  readonly #instance: Instance | undefined;

  constructor(port: number, instance?: Instance) {
    super(port);
    this.#instance = instance;
  }

  get pid(): number | undefined {
    return this.#instance?.pid();
  }

  /** Ends the server and deletes its data. A shared server is only disconnected from. */
  async stop(): Promise<void> {
    await this.disconnect();
    await this.#instance?.end('SIGKILL');
    await this.#instance?.remove();
  }

  /** Crashes the server; `restart` brings it back. */
  async kill(): Promise<void> {
    await this.#own().end('SIGKILL');
    await this.disconnect();
  }

  /** Shuts the server down if it is running, and starts it on the same port and data. */
  async restart(): Promise<void> {
    const instance = this.#own();
    await this.disconnect();
    await instance.end('SIGTERM');
    await instance.start();
    const answers = () => {
      const failure = instance.failure();
      if (failure !== undefined) throw new Error(`MySQL did not start:\n${failure}`);
      return this.value('SELECT 1').catch(() => false);
    };
    await until(`MySQL on port ${this.port}`, answers, 180);
  }

  async replicate(primary: MysqlServer): Promise<void> {
    const { host, port } = primary.#instance?.address ?? primary.endpoint;
    await this.sql(
      `CHANGE REPLICATION SOURCE TO SOURCE_HOST = ?, SOURCE_PORT = ?, SOURCE_USER = ?, SOURCE_PASSWORD = ?,
         SOURCE_AUTO_POSITION = 1, SOURCE_SSL = 1, SOURCE_CONNECT_RETRY = 1;
       START REPLICA`,
      [host, port, ACCOUNTS.root.user, ACCOUNTS.root.password],
    );
    const connected = "SELECT service_state = 'ON' FROM performance_schema.replication_connection_status";
    await until('the replica to connect', () => this.value(connected));
  }

  /** Waits until this replica has applied all that `primary` has committed. */
  async catchUp(primary: MysqlServer, seconds = 60): Promise<void> {
    const executed = await primary.value('SELECT @@gtid_executed');
    if (await this.value('SELECT WAIT_FOR_EXECUTED_GTID_SET(?, ?)', [executed, seconds])) {
      throw new Error(`The replica did not catch up in ${seconds} s`);
    }
  }

  #own(): Instance {
    if (!this.#instance) throw new Error('Other tests use this server. Take your own from startMysql().');
    return this.#instance;
  }
}

let installation: Promise<Installation> | undefined;

/** A throw-away server on a loopback port. It and its data never outlast this process. */
export async function startMysql({ flags = [], replicaOf, durable = false }: MysqlOptions = {}): Promise<MysqlServer> {
  const found = await (installation ??= findMysql());
  const port = await freePort();
  const settings = { port, durable, flags: [...serverFlags(port, durable), ...flags] };
  const instance =
    found.type === 'local'
      ? await localInstance(found.bin, found.version, settings)
      : dockerInstance(found.composeFile, found.version, settings);
  const server = new MysqlServer(port, instance);
  try {
    await server.restart();
    if (replicaOf) await server.replicate(replicaOf);
    return server;
  } catch (error) {
    await server.stop();
    throw error;
  }
}
