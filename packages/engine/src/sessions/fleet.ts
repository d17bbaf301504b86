import { createHash } from 'node:crypto';
import { setMaxListeners } from 'node:events';
import { type Endpoint, Session } from '@railswitch/mysql';
import { Bell, sleep } from '../async/index.ts';
import { Restart, type Sessions } from './sessions.ts';

const POOLED = 6;
const SLOTS = 256;

export interface Directory {
  endpoint(server: string): Promise<Endpoint>;
}

interface Berth {
  /** What its locks' names start with. It tells two names of one server apart, which must not evict each other. */
  lockPrefix: string;
  uuid?: string;
  cleared?: Promise<void>;
  /** By the slot of their named lock. */
  sessions: Map<number, Session>;
  nextSlot: number;
  idle: Session[];
  lent: number;
}

/**
 * The connections of one run. Each holds a named lock, by which the next run finds and kills it, and is used only if
 * its node still owns the workflow after that. So neither a crashed nor a frozen predecessor can do anything more.
 */
export class Fleet implements Sessions {
  private readonly id: string;
  private readonly directory: Directory;
  private readonly berths = new Map<string, Berth>();
  private readonly returned = new Bell();
  private readonly ended = new AbortController();
  private confirmOwner = async () => {};
  private hasPredecessors = false;

  constructor(id: string, directory: Directory) {
    this.id = id;
    this.directory = directory;
    setMaxListeners(0, this.signal);
  }

  /** Puts the fleet to work for a stored workflow. `confirmOwner` rejects if this node no longer owns it. */
  serve(confirmOwner: () => Promise<void>, hasPredecessors: boolean): void {
    this.confirmOwner = confirmOwner;
    this.hasPredecessors = hasPredecessors;
  }

  get signal(): AbortSignal {
    return this.ended.signal;
  }

  get servers(): string[] {
    return [...this.berths.keys()];
  }

  sessionsOf(server: string): Session[] {
    return [...this.berth(server).sessions.values()].filter((session) => !session.closed);
  }

  private berth(server: string): Berth {
    if (!this.berths.has(server)) {
      const lockPrefix = `railswitch:${this.id}:${createHash('sha256').update(server).digest('hex').slice(0, 12)}`;
      this.berths.set(server, { lockPrefix, sessions: new Map(), nextSlot: 0, idle: [], lent: 0 });
    }
    return this.berths.get(server)!;
  }

  /** A connection outside the run. It ends the run if the name has come to lead to another server. */
  async probe(server: string): Promise<Session> {
    const session = await Session.open(await this.directory.endpoint(server));
    if ((this.berth(server).uuid ??= session.serverUuid) !== session.serverUuid) {
      this.close(new Restart(`${server} has failed over`));
    }
    if (this.signal.aborted) session.destroy();
    this.signal.throwIfAborted();
    return session;
  }

  async open(server: string): Promise<Session> {
    this.signal.throwIfAborted();
    const berth = this.berth(server);
    const session = await this.probe(server);
    const onEnd = () => session.destroy();
    this.signal.addEventListener('abort', onEnd);
    try {
      if (this.hasPredecessors) {
        berth.cleared ??= this.evict(berth, session).catch((error: unknown) => {
          delete berth.cleared;
          throw error;
        });
        await berth.cleared;
      }
      await this.enlist(berth, session);
      await this.confirmOwner();
      this.signal.throwIfAborted();
      return session;
    } catch (error) {
      session.destroy();
      throw error;
    } finally {
      this.signal.removeEventListener('abort', onEnd);
    }
  }

  private async enlist(berth: Berth, session: Session): Promise<void> {
    for (let tries = 0; tries < SLOTS; tries++) {
      const slot = berth.nextSlot++ % SLOTS;
      if (berth.sessions.get(slot)?.closed === false) continue;
      berth.sessions.set(slot, session);
      if ((await session.value(`SELECT GET_LOCK('${berth.lockPrefix}:${slot}', 0)`)) === '1') return;
      berth.sessions.delete(slot);
    }
    throw new Restart('too many connections of this workflow linger');
  }

  /** The ids of all connections that hold one of the workflow's locks. */
  private async holders(berth: Berth, session: Session): Promise<string[]> {
    const cells = Array.from({ length: SLOTS }, (_, slot) => `IS_USED_LOCK('${berth.lockPrefix}:${slot}')`);
    return (await session.rows(`SELECT ${cells.join(',')}`))[0]!.filter((id) => id !== null);
  }

  /** Kills the connections of earlier runs, and waits until their transactions and statements have ended. */
  private async evict(berth: Berth, session: Session): Promise<void> {
    for (;;) {
      const ids = await this.holders(berth, session);
      // A deposed node must not kill its successor.
      await this.confirmOwner();
      if (ids.length === 0) return;
      await Promise.allSettled(ids.map((id) => session.run(`KILL ${id}`)));
      await sleep(20, this.signal);
    }
  }

  async use<T>(server: string, work: (session: Session) => Promise<T>): Promise<T> {
    const berth = this.berth(server);
    while (berth.lent >= POOLED) await this.returned.next(1000);
    berth.lent++;
    let session: Session | undefined;
    try {
      berth.idle = berth.idle.filter((each) => !each.closed);
      session = berth.idle.pop() ?? (await this.open(server));
      const result = await work(session);
      berth.idle.push(session);
      return result;
    } catch (error) {
      session?.destroy();
      throw error;
    } finally {
      berth.lent--;
      this.returned.ring();
    }
  }

  /** Ends every connection. A statement in flight is killed, since MySQL would run it to its end. */
  close(reason: Error): void {
    this.ended.abort(reason);
    for (const [server, { uuid }] of this.berths) {
      const sessions = this.sessionsOf(server);
      const busy = sessions.filter((session) => session.busySince !== null);
      for (const session of sessions) session.destroy(reason);
      if (busy.length > 0) this.kill(server, uuid!, busy).catch(() => {});
    }
  }

  private async kill(server: string, uuid: string, victims: Session[]): Promise<void> {
    const session = await Session.open(await this.directory.endpoint(server));
    try {
      if (session.serverUuid !== uuid) return;
      // Ids start again when a server restarts, so only holders of our locks are touched.
      const ours = new Set(await this.holders(this.berth(server), session));
      await Promise.allSettled(
        victims.filter(({ id }) => ours.has(String(id))).map(({ id }) => session.run(`KILL ${id}`)),
      );
    } finally {
      session.destroy();
    }
  }
}
