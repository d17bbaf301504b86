import type { Host } from './host.ts';
import { Lane, type LaneServers } from './lane.ts';

/** Connections to a server that are not a lane's: the binlog reader, the pool, locks and their killers. */
const RESERVED = 6;
/** A worker can need a connection to write, one to read and one to verify, all on one server. */
const perWorker = ({ local, read, write }: LaneServers) =>
  local || !read.some((server) => write.includes(server)) ? 2 : 3;

/** A set of lanes that grows and shrinks within the workflow's connection budget. */
export class Crew {
  private readonly host: Host;
  private readonly servers: LaneServers;
  private readonly lanes: Lane[] = [];
  private closed = false;

  constructor(host: Host, servers: LaneServers) {
    this.host = host;
    this.servers = servers;
  }

  get local(): boolean {
    return this.servers.local;
  }

  /** How many workers the options allow now. */
  get allowed(): number {
    const { parallel, threads, maxConnections } = this.host.options;
    const affordable = Math.floor((maxConnections - RESERVED) / perWorker(this.servers));
    return parallel ? Math.max(1, Math.min(threads, affordable)) : 1;
  }

  async muster(count: number): Promise<Lane[]> {
    const missing = count - this.lanes.length;
    if (missing > 0) {
      this.lanes.push(...(await Lane.openSome(this.host.sessions, this.servers, missing, this.lanes.length ? 0 : 1)));
    }
    if (this.closed) this.close();
    return this.lanes.slice(0, count);
  }

  /** Closes all lanes but the first `count`. */
  dismiss(count: number): void {
    for (const lane of this.lanes.splice(count)) lane.close();
  }

  close(): void {
    this.closed = true;
    for (const lane of this.lanes) lane.close();
  }
}
