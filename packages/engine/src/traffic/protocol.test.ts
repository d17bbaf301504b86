import { setImmediate as flush } from 'node:timers/promises';
import fc from 'fast-check';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { trafficPoints } from './points.ts';
import { otherSide, recover, switchReads, switchWrites } from './protocol.ts';
import { Stopwatch } from '../kind/index.ts';

const SIDES = ['source', 'target'];
const THRESHOLD_MS = 1000;

/**
 * Two servers a side, a store, writers and a stream. Every call that the protocol makes waits in `pending` until the
 * scheduler lets it happen, and may then fail before its effect, after it, or with its effect arriving much later.
 */
class World {
  pending = [];
  writers = [];
  acknowledged = [];
  faulty = true;
  epoch = 0;
  seen = new Set();
  journal = { traffic: { primary: 'source', replica: 'source', rdonly: 'source' }, turn: 0, switching: false };
  rules = this.journal.traffic;
  logs = { source: [], target: [] };
  rows = { source: new Set(), target: new Set() };
  followed = 0;
  servers = SIDES.flatMap((side) =>
    [0, 1].map(() => ({ side, open: side === 'source', turn: 0, guarded: side === 'target', holder: null })),
  );

  constructor(choices) {
    this.below = (count) => choices.next().value % count;
  }

  pick = (items) => items[this.below(items.length)];
  of = (side) => this.servers.filter((server) => server.side === side);
  unlocked = (server) =>
    !server.holder && !this.writers.some((writer) => writer.server === server && writer.sharesFence);

  call(effect, { when = () => true, mayBeLate = false } = {}) {
    return new Promise((resolve, reject) => {
      const run = () => {
        const fault = this.faulty ? this.below(70) : Infinity;
        try {
          if (fault === 0) throw new Error('fault: lost request');
          const result = effect();
          if (fault === 1) throw new Error('fault: lost reply');
          resolve(result);
        } catch (error) {
          reject(error);
        }
      };
      const late = mayBeLate && this.faulty && this.below(10) === 0;
      if (late) reject(new Error('fault: timed out'));
      this.pending.push({ when: () => when() && (!late || !this.faulty || this.below(60) === 0), run });
    });
  }

  /** A node that has lost the workflow cannot save, run DDL or sync, but is allowed to go on at the fences. */
  takeOver() {
    const epoch = ++this.epoch;
    let journal = this.journal;
    let stopped = false;
    const owned = (effect, options) =>
      this.call(() => {
        if (epoch !== this.epoch) throw new Error('fault: deposed');
        return effect();
      }, options);
    const idle = (server) => () => !this.writers.some((writer) => writer.server === server);
    const setGuards = async (servers, guarded) => {
      for (const server of servers) await owned(() => (server.guarded = guarded), { when: idle(server) });
    };
    const ports = {
      journal: () => journal,
      save: async (next, followFrom) => {
        await owned(() => {
          this.journal = next;
          if (followFrom) this.followed = Number(followFrom.log);
        });
        journal = next;
      },
      fences: (side) => this.of(side).map((server) => this.fence(server)),
      guard: () => setGuards(this.servers, true),
      unguard: () =>
        this.faulty && this.below(3) === 0 ? owned(() => {}) : setGuards(this.of(journal.traffic.primary), false),
      publish: () => owned(() => (this.rules = journal.traffic)),
      moveEvents: () => owned(() => {}),
      point: (name) => this.call(() => this.seen.add(name)),
    };
    const stream = {
      holdRouters: () => this.call(() => ({ release() {} })),
      sync: () => owned(() => stopped || this.follow()),
      carryCounters: () => owned(() => {}),
      stop: () => (stopped = true),
      positions: (side) => this.call(() => ({ log: String(this.logs[side].length) })),
    };
    const moved = (role) => ({ ...journal.traffic, [role]: otherSide(journal.traffic[role]) });
    const act = async () => {
      await recover(ports);
      if (!this.faulty) return;
      if (this.below(5) === 0) return switchReads(ports, moved('replica'));
      const withStreamHeld = (work) => work(stream);
      await switchWrites(ports, {
        traffic: moved('primary'),
        thresholdMs: THRESHOLD_MS,
        stopwatch: new Stopwatch(),
        withStreamHeld,
      });
    };
    const node = { ended: false, error: null };
    act()
      .catch((error) => (node.error = error))
      .finally(() => (node.ended = true));
    return node;
  }

  fence(server) {
    const open = (turn) => {
      if (server.turn <= turn) Object.assign(server, { open: true, turn });
    };
    return {
      open: (turn) => this.call(() => open(turn), { when: () => this.unlocked(server), mayBeLate: true }),
      connect: () => this.call(() => this.hold(server)),
    };
  }

  hold(server) {
    const connection = { closed: false, change: null };
    const alive = () => {
      if (connection.closed) throw new Error('fault: connection lost');
    };
    const lock = (change, turn) => {
      alive();
      if (server.turn > turn) throw new Error('fault: a later turn');
      server.holder = Object.assign(connection, { change: { open: change === 'open', turn } });
    };
    const commit = () => {
      alive();
      Object.assign(server, connection.change, { holder: null });
    };
    return {
      begin: (change, turn) =>
        this.call(() => lock(change, turn), { when: () => connection.closed || this.unlocked(server) }),
      commit: () => this.call(commit),
      // The server learns of it later, perhaps after a COMMIT that was on its way.
      end: async () => void this.pending.push({ when: () => true, run: () => this.disconnect(server, connection) }),
    };
  }

  disconnect(server, connection) {
    if (!connection) return;
    connection.closed = true;
    if (server.holder === connection) server.holder = null;
  }

  follow() {
    const from = this.journal.traffic.primary;
    for (const id of this.logs[from].slice(this.followed)) this.rows[otherSide(from)].add(id);
    this.followed = this.logs[from].length;
  }

  /** A transaction reads the fence when it writes, and keeps that lock until it ends, even if it was refused. */
  beginWrite() {
    const server = this.pick(this.servers);
    if (server.guarded && server.holder) return;
    this.writers.push({ server, sharesFence: server.guarded, accepted: !server.guarded || server.open });
  }

  endWrite() {
    const [writer] = this.writers.splice(this.below(this.writers.length || 1), 1);
    if (!writer?.accepted) return;
    const id = this.acknowledged.push(this.acknowledged.length) - 1;
    this.logs[writer.server.side].push(id);
    this.rows[writer.server.side].add(id);
  }

  advance() {
    const next = this.pick(this.pending.filter(({ when }) => when()));
    if (!next) return;
    this.pending.splice(this.pending.indexOf(next), 1);
    next.run();
  }

  takesWrites = (side) =>
    this.of(side).some(({ guarded, open }) => open || !guarded) ||
    this.writers.some(({ server, accepted }) => accepted && server.side === side);

  checkSafety() {
    const writable = SIDES.filter(this.takesWrites);
    if (writable.length > 1) throw new Error('both sides take writes');
    if (writable.some((side) => this.rows[side].size !== this.acknowledged.length)) throw new Error('a write was lost');
  }
}

async function simulate(choices) {
  const world = new World(choices[Symbol.iterator]());
  let node = world.takeOver();
  const step = async () => {
    const dice = world.below(400);
    if (dice < 30) world.beginWrite();
    else if (dice < 100) world.endWrite();
    else if (dice === 100) vi.advanceTimersByTime(THRESHOLD_MS);
    else if (dice < 104) [world.pick(world.servers)].forEach((server) => world.disconnect(server, server.holder));
    else if (dice < 106 && world.faulty) node = world.takeOver();
    else world.advance();
    await flush();
    world.checkSafety();
    if (node.error && !/^fault|let go after/.test(node.error.message)) throw node.error;
  };

  for (let count = 0; count < 600; count++) {
    if (node.ended) node = world.takeOver();
    await step();
  }
  world.faulty = false;
  node = world.takeOver();
  for (let count = 0; count < 5000 && (!node.ended || world.pending.length > 0); count++) await step();

  const { traffic, switching } = world.journal;
  expect({ ended: node.ended, error: node.error, switching }).toEqual({ ended: true, error: null, switching: false });
  expect(world.rules).toEqual(traffic);
  expect(world.servers.map(({ open }) => open)).toEqual(world.servers.map(({ side }) => side === traffic.primary));
  return world;
}

beforeAll(() => vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] }));
afterAll(() => vi.useRealTimers());

test('whatever fails, no write is lost, at most one side takes writes, and recovery opens exactly one', async () => {
  const reached = new Set();
  let writes = 0;
  await fc.assert(
    fc.asyncProperty(fc.infiniteStream(fc.noBias(fc.nat())), async (choices) => {
      const world = await simulate(choices);
      for (const point of world.seen) reached.add(point);
      writes += world.logs.target.length;
    }),
    { seed: 20_270, numRuns: Number(process.env.MODEL_RUNS ?? 1000) },
  );
  expect(reached).toEqual(new Set([...trafficPoints.writes, ...trafficPoints.reads]));
  expect(writes).toBeGreaterThan(400);
});
