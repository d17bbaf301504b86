import { Problem } from '@railswitch/contract';
import { abortable } from '../../async/index.ts';
import { Redefined, Stopped, Stream, past } from '../../sync/index.ts';
import { type Wish, attempt } from '../switching/attempts.ts';
import { keepLookout } from './lookout.ts';
import { hasEnded } from '../state/record.ts';
import type { Run } from '../run/run.ts';
import { type ThrottledHost, streamHost } from './stream-host.ts';
import { BackgroundVerification, begun } from './verification.ts';

/** How quick a window must be for the target to count as caught up. */
const CAUGHT_UP_MS = 1000;

/** The runner's side of trying cut-overs and switches. */
export interface Wishes {
  /** The wish to try now, if there is one. It marks the workflow as switching. */
  take(run: Run): Promise<Wish | null>;
  /** After `take` gave a wish. */
  tried(): void;
}

/** Goes past a statement that changed a table, if the workflow may. */
async function adapt(run: Run, change: Redefined): Promise<void> {
  const { kind, record } = run.owned;
  // A revert checks the live definition at both of its ends, so DDL in between was a TRUNCATE or has been undone.
  const ddl = record.reverting ? null : change.ddl;
  if (ddl && (run.options.onDdl === 'stop' || !('applyDdl' in kind || ddl.truncates))) {
    const option = 'applyDdl' in kind || ddl.truncates ? ', or set onDdl to "apply" and retry' : '';
    throw new Problem(
      'source-changed',
      `${change.message}\nThe source is as that statement left it. Abort and start again${option}.`,
    );
  }
  if (ddl && !ddl.truncates && 'applyDdl' in kind)
    await run.step('Applying DDL to the target', () => kind.applyDdl(run, ddl));
  run.log('warn', `${change.message}\nIts rows are compared and mended.`);
  await run.update({}, { checkpoint: past(run.owned.checkpoint!, change) });
}

async function copy(run: Run, host: ThrottledHost, stream: Stream): Promise<void> {
  const { owned } = run;
  const measured = !stream.copied;
  const measure = () => measured && owned.meter.read(stream);
  const timer = setInterval(measure, 250);
  measure();
  try {
    await host.throttled(() => abortable(stream.copy(), stream.signal));
  } finally {
    clearInterval(timer);
    measure();
    owned.meter.rest();
  }
  await run.update({}, { checkpoint: stream.progress() });
  const after = await owned.kind.copied?.(run);
  await run.update({ copied: true });
  run.world.vacated.ring();
  if (after?.flowsChanged) stream.close();
  stream.signal.throwIfAborted();
}

/** Serves verifications, cut-overs and switches until the stream ends. */
async function serve(run: Run, host: ThrottledHost, stream: Stream, wishes: Wishes): Promise<void> {
  const { owned } = run;
  let verification: BackgroundVerification | null = null;
  try {
    for (;;) {
      stream.signal.throwIfAborted();
      const wish = await wishes.take(run);
      if (wish) {
        try {
          await verification?.stop();
          await attempt(run, stream, wish);
          if (hasEnded(owned.record)) return;
        } finally {
          if (stream.signal.aborted) owned.live.following = false;
          wishes.tried();
        }
        continue;
      }
      if (owned.record.verification.state === 'running' && verification?.finished !== false) {
        verification = new BackgroundVerification(run, host, stream);
      }
      await run.idle(250);
    }
  } finally {
    await verification?.stop();
  }
}

/** Runs one stream: copies, catches up, verifies and then serves. Returns when the facts call for another, or for none. */
export async function follow(run: Run, wishes: Wishes): Promise<void> {
  const { owned } = run;
  const flows = await owned.kind.flows(run);
  const host = await streamHost(run, flows);
  const stream = new Stream(host, flows, owned.checkpoint, run.request.kind === 'schema-change');
  const endWithRun = () => stream.close(run.signal.reason);
  run.signal.addEventListener('abort', endWithRun);
  stream.signal.addEventListener('abort', () => owned.changed.ring());
  try {
    run.signal.throwIfAborted();
    await stream.open();
    owned.show({ stream });
    if (!owned.record.copied) await copy(run, host, stream);
    await stream.follow();
    owned.show({ trouble: null });
    await run.step('Catching up', () => stream.catchUp(CAUGHT_UP_MS));
    if (owned.record.verification.state === 'none') {
      await run.update(({ verification }) => ({ verification: begun(verification, false) }));
    }
    owned.show({ following: true, headroom: null });
    void keepLookout(run, flows, stream.signal);
    await serve(run, host, stream, wishes);
  } catch (thrown) {
    const error: unknown =
      stream.signal.aborted && !(stream.signal.reason instanceof Stopped) ? stream.signal.reason : thrown;
    stream.close();
    if (error instanceof Redefined) await adapt(run, error);
    else if (!(error instanceof Stopped)) throw error;
  } finally {
    run.signal.removeEventListener('abort', endWithRun);
    stream.close();
    owned.show({ stream: null, following: false });
  }
}
