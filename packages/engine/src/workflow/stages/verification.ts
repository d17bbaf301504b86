import { type Stream, Verifier, noFindings } from '../../sync/index.ts';
import { Interrupted } from '../run/failures.ts';
import { type VerificationRecord, differingRows } from '../state/record.ts';
import type { Run } from '../run/run.ts';
import type { ThrottledHost } from './stream-host.ts';

export const unverified = (): VerificationRecord => ({
  state: 'none',
  repairing: false,
  passed: false,
  findings: noFindings(),
  finishedAt: null,
});

export const begun = ({ passed }: VerificationRecord, repairing: boolean): VerificationRecord => ({
  ...unverified(),
  state: 'running',
  passed,
  repairing,
});

/** Carries on the verification that the record holds, in the background of a stream. */
export class BackgroundVerification {
  private readonly stopped = new AbortController();
  private readonly done: Promise<void>;
  finished = false;

  constructor(run: Run, host: ThrottledHost, stream: Stream) {
    const signal = AbortSignal.any([run.signal, stream.signal, this.stopped.signal]);
    const scoped: ThrottledHost = Object.create(host, { signal: { value: signal } });
    this.done = host
      .throttled(() => verify(run, scoped, stream))
      .catch((error: unknown) => {
        if (!signal.aborted) stream.close(error);
      })
      .finally(() => {
        this.finished = true;
        run.owned.show({ verifier: null });
      });
  }

  /** Its snapshots would stand in a cut-over's way. It goes on from its last saved place when started again. */
  async stop(): Promise<void> {
    this.stopped.abort(new Interrupted());
    await this.done;
  }
}

async function verify(run: Run, host: ThrottledHost, stream: Stream): Promise<void> {
  const { owned } = run;
  const save = (verification: VerificationRecord) => owned.update({ verification }, { unless: host.signal });
  while (owned.record.verification.state === 'running') {
    const { verification } = owned.record;
    const verifier = new Verifier(host, stream, verification.findings, verification.repairing);
    owned.show({ verifier });
    const findings = await run.step(verification.repairing ? 'Repairing rows' : 'Verifying rows', () =>
      verifier.run((sofar) => save({ ...verification, findings: structuredClone(sofar) })),
    );
    const differing = differingRows(findings);
    const counts = `${findings.missing} missing, ${findings.extra} extra and ${findings.changed} changed rows`;
    if (differing > 0) run.log('warn', verification.repairing ? `Repaired ${counts}` : `Verification found ${counts}`);
    owned.live.verifier = null;
    const passed = differing === 0;
    await save(
      verification.repairing
        ? begun(verification, false)
        : { state: passed ? 'match' : 'mismatch', repairing: false, passed, findings, finishedAt: Date.now() },
    );
  }
}
