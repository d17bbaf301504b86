import { groupBy } from '@railswitch/mysql';
import { settle, sleep } from '../../async/index.ts';
import { findBlockers } from '../../locks/index.ts';
import type { Flow } from '../../sync/index.ts';
import type { Run } from '../run/run.ts';
import { stateOf } from '../state/transitions.ts';

const LOOK_MS = 3000;

/** While a workflow is ready, shows who would hold a switch up before anybody asks for one. */
export async function keepLookout(run: Run, flows: Flow[], signal: AbortSignal): Promise<void> {
  const { owned, sessions } = run;
  const byServer = groupBy(
    flows.flatMap(({ sources }) => sources),
    ({ server }) => server,
  );
  const look = () =>
    settle(
      [...byServer].map(([server, tables]) =>
        sessions.use(server, (session) =>
          findBlockers(session, server, tables, { olderThanMs: run.options.cutOverThresholdMs }),
        ),
      ),
    );
  try {
    for (;;) {
      await sleep(LOOK_MS, signal);
      const found = stateOf(owned.situation) === 'ready' ? await look().catch(() => []) : [];
      owned.show({ foreseen: found.flat() });
    }
  } catch {
    owned.show({ foreseen: [] });
  }
}
