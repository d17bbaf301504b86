import type { Side, Traffic } from '@railswitch/contract';
import { settle } from '../async/index.ts';
import type { Stopwatch } from '../kind/index.ts';
import type { Positions } from '../sync/index.ts';
import { Pause } from './pause.ts';
import type { FenceHold, PausePorts, Ports } from './ports.ts';

export const otherSide = (side: Side): Side => (side === 'source' ? 'target' : 'source');

export interface WriteSwitch {
  /** Where every role is afterwards. Its `primary` is the side that does not take writes now. */
  traffic: Traffic;
  thresholdMs: number;
  stopwatch: Stopwatch;
  /** Brings the stream up to date and runs `work` with it held. */
  withStreamHeld(work: (stream: PausePorts) => Promise<void>): Promise<void>;
}

/**
 * Moves writes to the other side, or leaves them where they were. At most one side is open at any instant: a side
 * opens only when the journal names it, and the journal names it only once every fence of the other is committed.
 */
export async function switchWrites(ports: Ports, request: WriteSwitch): Promise<void> {
  const { stopwatch, traffic } = request;
  const [from, to] = [otherSide(traffic.primary), traffic.primary];
  const turn = ports.journal().turn + 1;
  let mayBeJournaled = false;

  async function drain(stream: PausePorts, pause: Pause): Promise<{ opening: FenceHold[]; positions: Positions }> {
    const closing = await pause.connect(ports.fences(from));
    const opening = await pause.connect(ports.fences(to));
    const begin = (holds: FenceHold[], change: 'open' | 'close') =>
      settle(holds.map((hold) => hold.begin(change, turn, pause.remainingMs)));

    pause.start();
    // A refused writer keeps its lock on a closed fence until its transaction ends. Meet it before anyone is held.
    await pause.step('Try the closed fence', () => begin(opening, 'close').then(() => commit(opening)));
    await pause.holdRouters(stream);
    await ports.point('switch:routers-held');
    await pause.step('Wait out open writers', () => begin(closing, 'close'));
    await ports.point('switch:writes-held');
    await pause.step('Sync the last changes', (signal) => stream.sync(signal));
    await ports.point('switch:synced');
    await pause.step('Carry auto-increment counters', (signal) => stream.carryCounters(signal));
    await ports.point('switch:counters-carried');
    await pause.step('Commit the fence', () => commit(closing));
    await ports.point('switch:fenced');
    await pause.step('Sync again', (signal) => stream.sync(signal));
    // Stopped first, so that the reverse stream starts after our last write and echoes none.
    stream.stop();
    const positions = await pause.step('Note positions', () => stream.positions(to));
    // With the lock in hand, no writer can keep the other side from opening once the journal is written.
    await pause.step('Lock the closed fence', () => begin(opening, 'open'));
    pause.liftDeadline();
    await ports.point('switch:stream-stopped');
    return { opening, positions };
  }

  async function handOver(stream: PausePorts): Promise<void> {
    const pause = new Pause(request.thresholdMs, stopwatch);
    try {
      const { opening, positions } = await drain(stream, pause).catch(async (error: unknown) => {
        await pause.letGoOfFences();
        if (pause.started) await open(ports, from, turn);
        throw error;
      });
      mayBeJournaled = true;
      await stopwatch.step('Write the journal', () => ports.save({ traffic, turn, switching: true }, positions));
      await ports.point('switch:journaled');
      await stopwatch.step('Open the other side', () => commit(opening).catch(() => open(ports, to, turn)));
      await ports.point('switch:opened');
      await stopwatch.step('Publish the routing rules', () => ports.publish());
    } finally {
      await pause.end();
    }
  }

  await ports.save({ ...ports.journal(), turn, switching: true });
  try {
    await ports.point('switch:begun');
    await stopwatch.step('Install guards', () => ports.guard());
    await ports.point('switch:guarded');
    await request.withStreamHeld(handOver);
  } catch (error) {
    // A save that failed may still have been stored. From then on only a run that has read the store may choose a side.
    if (!mayBeJournaled) await recover(ports);
    throw error;
  }
  await ports.point('switch:published');
  await stopwatch.step('Remove guards', () => tidy(ports));
}

/** Moves read roles. No fence is involved, as both sides have the rows. */
export async function switchReads(ports: Ports, traffic: Traffic): Promise<void> {
  await ports.save({ ...ports.journal(), traffic, switching: true });
  await ports.point('switch:reads-journaled');
  await ports.publish();
  await ports.point('switch:reads-published');
  await ports.save({ ...ports.journal(), switching: false });
}

/** Makes fences, rules and guards match the journal, whatever was cut short. */
export async function recover(ports: Ports): Promise<void> {
  const journal = ports.journal();
  if (!journal.switching) return;
  const turn = journal.turn + 1;
  await ports.save({ ...journal, turn });
  // The other side is closed already: it has not been opened, or its fences were committed before the journal.
  await open(ports, journal.traffic.primary, turn);
  await ports.publish();
  await tidy(ports);
}

async function tidy(ports: Ports): Promise<void> {
  await ports.moveEvents();
  await ports.unguard();
  await ports.point('switch:unguarded');
  await ports.save({ ...ports.journal(), switching: false });
}

const commit = (holds: FenceHold[]) => settle(holds.map((hold) => hold.commit()));
const open = (ports: Ports, side: Side, turn: number) => settle(ports.fences(side).map((fence) => fence.open(turn)));
