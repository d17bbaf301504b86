import { Problem, type Traffic } from '@railswitch/contract';
import { executedGtids } from '@railswitch/mysql';
import { settle } from '../../async/index.ts';
import { describeBlockers } from '../../locks/index.ts';
import type { Follower, HeldStream } from '../../sync/index.ts';
import { abandon, type PausePorts, switchReads, switchWrites } from '../../traffic/index.ts';
import { catchUp, Stopwatch, type SwitchRequest } from '../../kind/index.ts';
import { Counters } from './counters.ts';
import { describe, type MoveJob, saveFacts, serversOf, sidePlaces } from '../facts.ts';
import { flowId } from '../flows.ts';
import { blockersOf, LiveDdl, type TableDdl } from '../live-ddl.ts';
import { portsOf } from './ports.ts';
import { awaitReplicas, checkWriteSwitch } from '../plan/readiness.ts';
import { holdRouters } from '../rules.ts';
import { spread } from '../spread-work.ts';

const CATCH_UP_MS = 30_000;

/** Runs DDL inside the pause, where waiting for a lock must end with the pause. */
async function runUntil(job: MoveJob, signal: AbortSignal, changes: TableDdl[]): Promise<void> {
  const items = changes.map(({ place, statements }) => ({ server: place.server, statements }));
  await spread(job, items, ({ server, statements }) =>
    job.sessions.use(server, async (session) => {
      signal.throwIfAborted();
      const giveUp = () => void abandon(job.sessions, server, session);
      signal.addEventListener('abort', giveUp);
      await session.script(statements).finally(() => signal.removeEventListener('abort', giveUp));
    }),
  );
}

async function moveWrites(job: MoveJob, stream: Follower, traffic: Traffic, force: boolean, stopwatch: Stopwatch) {
  const thresholdMs = job.options.cutOverThresholdMs;
  const ddl = new LiveDdl(job, force ? 'kill' : 'refuse');
  await stopwatch.step('Check both sides', async () => {
    const { objects } = await checkWriteSwitch(job);
    if (objects.length > job.facts.objects.length) await saveFacts(job, { objects });
    await ddl.clearWay(sidePlaces(job.facts, job.traffic.primary));
    await ddl.clearWay(sidePlaces(job.facts, traffic.primary), true);
  });

  async function withStreamHeld(work: (ports: PausePorts) => Promise<void>): Promise<void> {
    const counted = stream.changeCounts();
    const counters = await stopwatch.step('Prepare auto-increment counters', async () => {
      const prepared = await Counters.read(job, job.traffic.primary);
      await prepared.carry(
        () => true,
        (changes) => ddl.run(changes),
      );
      return prepared;
    });
    const pausePorts = (held: HeldStream): PausePorts => ({
      holdRouters: (withinMs) => holdRouters(job, withinMs),
      sync: (signal) => held.sync({ signal }),
      stop: () => held.stop(),
      carryCounters(signal) {
        const counts = stream.changeCounts();
        return counters.carry(
          (table) => counts.get(flowId(table)) !== counted.get(flowId(table)),
          (changes) => runUntil(job, signal, changes),
        );
      },
      async positions(side) {
        const read = async (server: string) => [server, String(await job.sessions.use(server, executedGtids))] as const;
        return Object.fromEntries(await settle(serversOf(job.facts[side].shards).map(read)));
      },
    });
    await stopwatch.step('Catch up', () => catchUp(stream, thresholdMs / 2, CATCH_UP_MS));
    await stream.hold(async (held) => {
      await held.sync();
      await work(pausePorts(held));
    });
  }

  await switchWrites(portsOf(job, force), { traffic, thresholdMs, stopwatch, withStreamHeld });
}

/** Adds who is holding the tables to a timeout, which by itself does not say. */
async function explain(job: MoveJob, error: unknown): Promise<unknown> {
  if (!(error instanceof Problem) || error.code !== 'threshold-exceeded') return error;
  const places = [...sidePlaces(job.facts, 'source'), ...sidePlaces(job.facts, 'target')];
  const blockers = await blockersOf(job, places).catch(() => []);
  if (blockers.length === 0) return error;
  job.blockedBy(blockers);
  return new Problem(error.code, `${error.message} In the way: ${describeBlockers(blockers)}.`, { cause: error });
}

/** Moves all the roles asked for, or none. */
export async function switchTraffic(
  job: MoveJob,
  stream: Follower,
  { roles, to, force }: SwitchRequest,
): Promise<void> {
  if (roles.length === 0) return;
  const traffic = { ...job.traffic, ...Object.fromEntries(roles.map((role) => [role, to])) };
  const name = `Switching ${roles.join(', ')} to ${describe(job.facts, to)}`;
  if (!roles.includes('primary')) {
    return job.step(name, async () => {
      const follows = to !== job.traffic.primary;
      if (follows) await catchUp(stream, job.options.cutOverThresholdMs, CATCH_UP_MS);
      await awaitReplicas(job, roles, to);
      // Between two windows, since from now on readers must never see half of one.
      await (follows ? stream.hold(() => switchReads(portsOf(job), traffic)) : switchReads(portsOf(job), traffic));
    });
  }

  const stopwatch = new Stopwatch();
  const action = to === 'target' ? 'switch' : 'reverse';
  try {
    await job.step(name, async () => {
      await awaitReplicas(job, roles, to);
      await moveWrites(job, stream, traffic, force, stopwatch);
    });
    const attempt = stopwatch.result(action, null);
    job.attempted(attempt);
    job.log('info', `Writes were held for ${attempt.pauseMs} ms`);
  } catch (thrown) {
    const error = await explain(job, thrown);
    job.attempted(stopwatch.result(action, error instanceof Error ? error.message : String(error)));
    throw error;
  }
}
