import {
  type Action,
  type ActionBody,
  type ActionReply,
  type Options,
  Problem,
  type Workflow,
  roles,
} from '@railswitch/contract';
import { rebased } from '../sync/index.ts';
import { Wish } from './switching/attempts.ts';
import { asProblem, leavesGap } from './run/failures.ts';
import { obstacle } from './stages/queue.ts';
import { hasEnded } from './state/record.ts';
import { Run } from './run/run.ts';
import type { Runner } from './runner.ts';
import { primaryOf } from './stages/stream-host.ts';
import { refusal } from './state/transitions.ts';
import { begun } from './stages/verification.ts';

/** How long a request waits while the workflow is recovering from errors. */
const TROUBLE_MS = 20_000;
const READY_AGAIN_MS = 10_000;

export type Command = { [A in Action]: { action: A; body: ActionBody<A> } }[Action] | { options: Partial<Options> };
type ActionCommand = Extract<Command, { action: Action }>;
/** What a request goes on to wait for once it has been admitted. */
type Sequel = () => Promise<Pick<ActionReply, 'dryRun'> | void>;

/** The runner has closed, and the command was not begun. */
export class Closed extends Error {}

async function waitFor(runner: Runner, done: () => boolean, failure: () => Problem | null): Promise<void> {
  const { owned } = runner;
  const asked = Date.now();
  const stuck = () =>
    owned.live.trouble !== null && Date.now() - Math.max(asked, owned.live.trouble.since) > TROUBLE_MS;
  await owned.changed.until(
    () => runner.closed || (!owned.live.attempting && (done() || failure() !== null || stuck())),
  );
  if (done()) return;
  const why = owned.live.trouble?.message ?? 'This node no longer runs the workflow.';
  throw (
    failure() ??
    new Problem('unavailable', `${why} Recovery goes on by itself: the workflow's state tells the outcome.`)
  );
}

function wishFor(runner: Runner, wish: Wish): Sequel {
  const { desk, owned } = runner;
  const failedBefore = owned.record.error;
  desk.asked = wish;
  runner.nudge(false);
  return async () => {
    try {
      const failure = () => {
        const { error } = owned.record;
        return (
          wish.problem ??
          (error && error.detail !== failedBefore?.detail ? new Problem(error.code, error.detail) : null)
        );
      };
      await waitFor(runner, () => desk.granted(wish), failure);
    } finally {
      desk.asked = null;
    }
    const { live, changed } = owned;
    await changed.until(
      () => live.following || hasEnded(owned.record) || owned.record.paused || owned.record.error !== null,
      READY_AGAIN_MS,
    );
  };
}

function moveTraffic(runner: Runner, action: 'switch' | 'reverse', body: ActionBody<'switch'>): Sequel | undefined {
  const { owned, world } = runner;
  const to = action === 'switch' ? 'target' : 'source';
  const moving = roles.filter((role) => (body.roles ?? roles).includes(role) && owned.record.traffic[role] !== to);
  if (!body.dryRun) return moving.length > 0 ? wishFor(runner, new Wish({ roles: moving, to }, body.force)) : undefined;
  return async () => {
    if (moving.length === 0 || !('rehearse' in owned.kind)) return { dryRun: { steps: [], warnings: [] } };
    const run = Run.beside(owned, world);
    try {
      return { dryRun: await owned.kind.rehearse(run, { roles: moving, to, force: body.force }) };
    } finally {
      run.end(new Closed());
    }
  };
}

async function begin(runner: Runner, command: ActionCommand): Promise<Sequel | undefined> {
  const { owned, desk } = runner;
  const { record, checkpoint } = owned;
  switch (command.action) {
    case 'cut-over':
      return wishFor(runner, new Wish(null, command.body.force));
    case 'switch':
    case 'reverse':
      return moveTraffic(runner, command.action, command.body);
    case 'verify':
    case 'repair':
      await owned.update({ verification: begun(record.verification, command.action === 'repair') });
      return undefined;
    case 'launch':
      await owned.update({ launched: true });
      return undefined;
    case 'pause':
    case 'resume':
      await owned.update({ paused: command.action === 'pause' });
      runner.nudge(true);
      return () =>
        owned.changed
          .until(() => command.action === 'resume' || owned.live.stream === null, READY_AGAIN_MS)
          .then(() => {});
    case 'retry':
      await owned.update(
        { error: null },
        { checkpoint: checkpoint && leavesGap(record.error!.code) ? rebased(checkpoint) : undefined },
      );
      runner.nudge(true);
      return undefined;
    case 'revert': {
      const busy = await obstacle(runner);
      if (busy) throw new Problem('not-allowed', `${busy.replace('Waiting for', 'The revert must wait for')}.`);
      runner.setback = null;
      desk.reset();
      await owned.update({
        reverting: { step: 'asked', force: command.body.force, verification: record.verification },
      });
      runner.nudge(true);
      return () =>
        waitFor(
          runner,
          () => owned.record.outcome === 'reverted',
          () => (owned.record.reverting ? null : runner.setback),
        );
    }
    case 'abort':
    case 'complete': {
      runner.setback = null;
      const { reverting } = record;
      if (reverting) runner.setback = new Problem('not-allowed', 'The revert was aborted.');
      await owned.update(
        reverting ? { reverting: { ...reverting, step: 'cancelled' } } : { ending: command, error: null },
      );
      runner.nudge(true);
      return () =>
        waitFor(
          runner,
          () => hasEnded(owned.record),
          () => (reverting ? null : runner.setback),
        );
    }
  }
}

async function act(runner: Runner, command: ActionCommand): Promise<Sequel | undefined> {
  const { owned, desk } = runner;
  const { action, body } = command;
  const moves = action === 'switch' || action === 'reverse';
  const reason = refusal(owned.situation, action, moves ? (command.body.roles ?? roles) : undefined);
  if (reason) throw new Problem('not-allowed', `Cannot ${action.replace('-', ' ')} ${owned.name}: ${reason}`);
  if (desk.asked && !desk.granted(desk.asked)) {
    if (action !== 'abort' && action !== 'pause')
      throw new Problem('not-allowed', 'A switch is being tried. Wait for its reply.');
    desk.asked.problem = new Problem('not-allowed', `The request was overtaken by ${action}.`);
  }
  if (!('dryRun' in body && body.dryRun)) owned.activity.log('info', `Asked to ${action.replace('-', ' ')}`);
  return begin(runner, command);
}

async function setOptions(runner: Runner, options: Partial<Options>): Promise<void> {
  const { owned, world } = runner;
  const { readFrom } = owned.record.options;
  if (options.readFrom) await primaryOf(options.readFrom, world, owned.record.request);
  await owned.update((record) => ({ options: { ...record.options, ...options } }));
  owned.activity.log('info', `Options changed: ${JSON.stringify(options)}`);
  if (owned.record.options.readFrom !== readFrom && !hasEnded(owned.record))
    await runner.desk.admit(async () => runner.nudge(!owned.live.attempting));
  else runner.nudge(false);
}

/** Carries out a request on the node that runs the workflow, and replies when it is done. */
export async function obey(runner: Runner, command: Command): Promise<ActionReply> {
  const { owned, desk } = runner;
  try {
    const work = async () => {
      if (runner.closed) throw new Closed();
      return 'options' in command ? setOptions(runner, command.options).then(() => undefined) : act(runner, command);
    };
    const sequel = await ('options' in command && !hasEnded(owned.record) ? work() : desk.admit(work));
    const extra = await sequel?.();
    const view: Workflow = owned.show();
    if (!runner.closed) await runner.flush();
    else await runner.done;
    return { ...view, ...extra };
  } catch (error) {
    throw error instanceof Closed ? error : asProblem(error);
  }
}
