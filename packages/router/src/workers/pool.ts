import { randomInt } from 'node:crypto';
import type { Socket } from 'node:net';
import { setTimeout } from 'node:timers/promises';
import type { Shared } from '../session/index.ts';
import { Joins } from '../topology/index.ts';
import type { RouterCalls, Standing, WorkerCalls, WorkerSettings } from './calls.ts';
import type { LatestNews } from './latest-news.ts';
import { sharedCalls } from './shared.ts';
import { startWorkerProcess, type WorkerProcess } from './worker-process.ts';
import { Worker } from './worker.ts';

/** A worker that has left this many ticks unanswered gets no new clients, and at last is taken for hung. */
const missedTicks = { passedOver: 3, killed: 60 };
/** How long no process is started after one has failed to. */
const restMs = 10_000;

interface Member {
  calls: WorkerCalls;
  process: WorkerProcess | undefined;
  /** A socket is the router's to close until its worker has it, and closing it afterwards does nothing. */
  clients: Map<number, Socket>;
  /** None while it starts. Its clients wait here meanwhile, so it has no work that a hold must wait for. */
  standing: Standing | undefined;
  missed: number;
}

interface Events extends Pick<Shared, 'log' | 'suspectRules'> {
  onStanding(): void;
}

/**
 * The router's workers. The first runs in this process. Each of the others is a process that starts when a client
 * comes and all workers have one already, so a dead worker is replaced by the next client too.
 */
export class Pool {
  readonly joins = new Joins();
  private readonly members = new Set<Member>();
  private readonly shared: Shared;
  private readonly local: Worker;
  /** Starts anywhere, so that a KILL that a load balancer takes to another router finds nobody there. */
  private lastId = randomInt(2 ** 30);
  private restUntil = 0;
  private closed = false;

  constructor(
    private readonly settings: WorkerSettings,
    private readonly source: string,
    private readonly news: LatestNews,
    private readonly events: Events,
  ) {
    const workers = {
      responsive: () => this.responsive.filter(({ standing }) => standing).map(({ calls }) => calls),
      of: (id: number) => this.memberOf(id)?.calls,
      clientCount: () => this.clientCount,
    };
    this.shared = { ...sharedCalls(workers, news), log: events.log, suspectRules: events.suspectRules };
    this.local = new Worker(
      settings,
      this.callsFrom(() => member),
    );
    const member: Member = this.join(this.local, undefined);
  }

  get clientCount(): number {
    return [...this.members].reduce((sum, { clients }) => sum + clients.size, 0);
  }

  get standings(): Standing[] {
    return [...this.members].flatMap(({ standing }) => standing ?? []);
  }

  get workers(): WorkerCalls[] {
    return [...this.members].map(({ calls }) => calls);
  }

  accept(socket: Socket): void {
    do this.lastId = (this.lastId % (2 ** 31 - 1)) + 1;
    while (this.memberOf(this.lastId));
    socket.on('error', () => {});
    this.place(this.lastId, socket);
  }

  /** Resolves when the workers have reported, but does not wait for one that is busy. */
  async tick(): Promise<void> {
    const answers = [...this.members].map((member) => {
      if (++member.missed > missedTicks.killed) member.process?.kill();
      return member.calls.tick();
    });
    await Promise.race([Promise.allSettled(answers), setTimeout(200, undefined, { ref: false })]);
  }

  async close(): Promise<void> {
    this.closed = true;
    const closing = [...this.members].map(async ({ calls, process, standing }) => {
      if (standing) await Promise.allSettled([calls.close()]);
      process?.kill();
      await process?.ended;
    });
    await Promise.all(closing);
  }

  private get responsive(): Member[] {
    return [...this.members].filter(({ missed }) => missed < missedTicks.passedOver);
  }

  private memberOf(id: number): Member | undefined {
    return [...this.members].find(({ clients }) => clients.has(id));
  }

  private place(id: number, socket: Socket): void {
    const freest = this.responsive.reduce((best, each) => (each.clients.size < best.clients.size ? each : best));
    const grows = freest.clients.size > 0 && this.members.size < this.settings.workers && Date.now() > this.restUntil;
    const member = (grows && this.grow()) || freest;
    member.clients.set(id, socket);
    if (member.standing) (member.process ?? this.local).accept(id, socket);
  }

  private grow(): Member | undefined {
    try {
      const process = startWorkerProcess(
        this.source,
        this.settings,
        this.callsFrom(() => member),
      );
      const member: Member = this.join(process.calls, process);
      process.calls.receive(this.news.whole);
      void process.ended.then((how) => this.bury(member, how));
      return member;
    } catch (error) {
      this.failedToStart(String(error));
      return undefined;
    }
  }

  private join(calls: WorkerCalls, process: WorkerProcess | undefined): Member {
    const member = { calls, process, clients: new Map(), standing: undefined, missed: 0 };
    this.members.add(member);
    return member;
  }

  private bury(member: Member, how: string): void {
    const { clients, standing } = member;
    this.members.delete(member);
    if (!this.closed) {
      if (!standing) this.failedToStart(how);
      else this.events.log(`A worker of the router ended (${how}), and with it ${clients.size} client connections.`);
    }
    for (const [id, socket] of clients) {
      if (standing || this.closed) socket.destroy();
      else this.place(id, socket);
    }
    this.review();
  }

  private failedToStart(how: string): void {
    this.restUntil = Date.now() + restMs;
    this.events.log(`A worker of the router could not start (${how}). The others take its clients.`);
  }

  private callsFrom(member: () => Member): RouterCalls {
    return {
      ...this.shared,
      report: (standing) => this.note(member(), standing),
      left: (id) => void member().clients.delete(id),
    };
  }

  private note(member: Member, standing: Standing): void {
    const started = !member.standing;
    member.standing = standing;
    member.missed = 0;
    if (started && !this.closed) for (const [id, socket] of member.clients) member.process?.accept(id, socket);
    for (const join of standing.joins) this.joins.saw(join);
    this.review();
  }

  /** A hold is sealed once it is quiet everywhere: until then one worker's work may wait for another's locks. */
  private review(): void {
    const { standings } = this;
    for (const hold of standings[0]?.quiet ?? []) {
      if (!standings.every(({ quiet }) => quiet.includes(hold))) continue;
      for (const { calls, standing } of this.members) if (standing?.drained.includes(hold) === false) calls.seal(hold);
    }
    this.events.onStanding();
  }
}
