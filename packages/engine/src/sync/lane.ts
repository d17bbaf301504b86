import { type Session, isError } from '@railswitch/mysql';
import { settle } from '../async/index.ts';
import type { Sessions } from '../sessions/index.ts';

/** The servers that a lane reads from and writes to. */
export interface LaneServers {
  read: string[];
  write: string[];
  /** Every flow stays within one server, so its writing session reads too. */
  local: boolean;
}

const SNAPSHOT = ['SET TRANSACTION ISOLATION LEVEL REPEATABLE READ', 'START TRANSACTION WITH CONSISTENT SNAPSHOT'];

/** One worker's connections: one a server and direction, however many shards the server has. */
export class Lane {
  private readonly writing = new Set<Session>();
  private readonly reading = new Set<Session>();

  private readonly readers: Map<string, Session>;
  private readonly writers: Map<string, Session>;

  constructor(readers: Map<string, Session>, writers: Map<string, Session>) {
    this.readers = readers;
    this.writers = writers;
  }

  static async open(sessions: Sessions, { read, write, local }: LaneServers): Promise<Lane> {
    const writers = new Map<string, Session>();
    const readers = local ? writers : new Map<string, Session>();
    const lane = new Lane(readers, writers);
    try {
      await settle([
        ...write.map(async (server) => writers.set(server, await sessions.open(server))),
        ...(local ? [] : read).map(async (server) => readers.set(server, await sessions.open(server))),
      ]);
    } catch (error) {
      lane.close();
      throw error;
    }
    return lane;
  }

  /** Opens up to `count` lanes: fewer, down to `least`, where a server has no more connections to give. */
  static async openSome(sessions: Sessions, servers: LaneServers, count: number, least: number): Promise<Lane[]> {
    const results = await Promise.allSettled(Array.from({ length: count }, () => Lane.open(sessions, servers)));
    const lanes = results.flatMap((result) => (result.status === 'fulfilled' ? result.value : []));
    for (const result of results) {
      if (result.status === 'fulfilled') continue;
      if (lanes.length >= least && isError(result.reason, 'out-of-connections')) continue;
      for (const lane of lanes) lane.close();
      throw result.reason;
    }
    return lanes;
  }

  /** This lane with the given sessions standing in for their servers. */
  using(sessions: Map<string, Session>): Lane {
    return new Lane(new Map([...this.readers, ...sessions]), new Map([...this.writers, ...sessions]));
  }

  reader(server: string): Session {
    return this.readers.get(server)!;
  }

  writer(server: string): Session {
    return this.writers.get(server)!;
  }

  /** Whether a server's reads can see a snapshot while its writes go on. */
  readsApart(server: string): boolean {
    return this.readers.get(server) !== this.writers.get(server);
  }

  async snapshot(server: string): Promise<void> {
    const session = this.reader(server);
    this.reading.add(session);
    await session.script(SNAPSHOT);
  }

  get inSnapshot(): boolean {
    return this.reading.size > 0;
  }

  async release(): Promise<void> {
    const sessions = [...this.reading];
    this.reading.clear();
    await settle(sessions.map((session) => session.run('COMMIT')));
  }

  /** The writer, in the lane's transaction. That is not opened with BEGIN, which would drop a session's table locks. */
  transaction(server: string): Session {
    const session = this.writer(server);
    if (!this.writing.has(session)) session.set('autocommit = 0');
    this.writing.add(session);
    return session;
  }

  async end(how: 'COMMIT' | 'ROLLBACK'): Promise<void> {
    const sessions = [...this.writing];
    this.writing.clear();
    await settle(sessions.map((session) => session.script([how, 'SET autocommit = 1'])));
  }

  close(reason?: Error): void {
    for (const session of [...this.readers.values(), ...this.writers.values()]) session.destroy(reason);
  }
}
