import { GtidSet } from '@railswitch/mysql';
import { followingFrom } from '../../sync/index.ts';
import { headroomWarning } from '../../throttle/index.ts';
import { attempt, noStream } from '../switching/attempts.ts';
import { type Wishes, follow } from './follow.ts';
import { plannedTables } from '../state/meter.ts';
import { leaveQueue } from './queue.ts';
import { type Ending, hasEnded, retainedUntil } from '../state/record.ts';
import { expire } from './retention.ts';
import type { Run } from '../run/run.ts';
import { unverified } from './verification.ts';

async function end(run: Run, ending: Ending): Promise<void> {
  const { kind, record } = run.owned;
  if (!record.started || record.waited) await run.save({ outcome: 'aborted' });
  else if (ending.action === 'abort') await run.step('Aborting', () => kind.abort(run, ending.body));
  else if ('complete' in kind) await run.step('Completing', () => kind.complete(run, ending.body));
}

async function start(run: Run): Promise<void> {
  const { owned } = run;
  if (owned.record.waited) {
    const { facts, plan, claims, keyspaces } = await run.step('Checking again', () =>
      owned.kind.plan(run.request, run, false),
    );
    owned.meter.tables = plannedTables(plan);
    await run.update({ facts, waited: false }, { plan, claims: { tables: claims, keyspaces } });
  }
  await run.step('Preparing', () => owned.kind.prepare(run));
  await run.update({ prepared: true });
}

async function turnRevert(run: Run): Promise<void> {
  const { kind, record } = run.owned;
  if (!record.reverting || !('cutOver' in kind)) return;
  if (record.reverting.step === 'cancelled') {
    await kind.cancelRevert(run);
    const { verification } = record.reverting;
    await run.update({ reverting: null, copied: true, verification }, { checkpoint: null });
  } else {
    const positions = await run.step('Preparing the revert', () => kind.beginRevert(run));
    await run.update(
      { reverting: { ...record.reverting, step: 'begun' }, copied: positions !== null, verification: unverified() },
      { checkpoint: positions && followingFrom(positions) },
    );
  }
}

/** Notes whether the binlog that the checkpoint needs is about to expire. */
export async function checkHeadroom(run: Run): Promise<void> {
  const { checkpoint } = run.owned;
  const warnings = await Promise.all(
    Object.entries(checkpoint?.positions ?? {}).map(async ([server, position]) => {
      const warning = await run.sessions.use(server, (session) =>
        headroomWarning(session, GtidSet.parse(position), checkpoint!.at),
      );
      return warning ? [`${server}: ${warning}`] : [];
    }),
  );
  run.owned.show({ headroom: warnings.flat()[0] ?? null });
}

/** Does the next thing that the facts call for, until they call for nothing. */
export async function drive(run: Run, wishes: Wishes): Promise<void> {
  const { owned } = run;
  const { kind } = owned;
  const halted = () => (owned.record.paused || owned.record.error !== null) && !owned.unsettled;
  if (owned.unsettled || (owned.record.prepared && !halted() && !hasEnded(owned.record))) await kind.recover(run);
  for (;;) {
    const { record } = owned;
    run.signal.throwIfAborted();
    if (hasEnded(record)) {
      if (Date.now() >= (retainedUntil(record) ?? Infinity)) await expire(run);
      return;
    }
    if (record.ending && !record.error) await end(run, record.ending);
    else if (halted()) {
      const wish = await wishes.take(run);
      if (!wish) return;
      await attempt(run, noStream, wish).finally(() => wishes.tried());
    } else if (!record.started) await leaveQueue(run);
    else if (!record.prepared) await start(run);
    else if (record.reverting && record.reverting.step !== 'begun' && !owned.unsettled) await turnRevert(run);
    else await follow(run, wishes);
  }
}
