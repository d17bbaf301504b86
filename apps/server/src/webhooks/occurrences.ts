import type { WebhookEvent, Workflow, WorkflowDetail } from '@railswitch/contract';

export interface Occurrence {
  event: WebhookEvent;
  at: string;
  /** The same on every node and at every look, so that it is sent once. */
  key: string;
}

/** Reads what is worth telling from a workflow's stored history, so that nothing is lost to a crash or a brief state. */
export function occurrences(
  { name, createdAt, blockers }: Workflow,
  timeline: WorkflowDetail['timeline'],
): Occurrence[] {
  const found: Occurrence[] = [];
  const add = (event: WebhookEvent, at: string, identity: unknown) =>
    found.push({ event, at, key: JSON.stringify([name, createdAt, event, identity]) });
  for (const { state, at } of timeline) {
    // It is ready again after every switch, verification and failed attempt, which is no news.
    const isNews =
      state === 'failed' || state === 'completed' || (state === 'ready' && found.at(-1)?.event !== 'ready');
    if (isNews) add(state, at, at);
  }
  const [oldest] = blockers.toSorted((a, b) => b.ageSeconds - a.ageSeconds || a.connectionId - b.connectionId);
  // A long transaction is news only once a try has met it.
  const tried = timeline.findLast(({ state }) => state === 'switching');
  if (oldest && tried && Date.now() - Date.parse(tried.at) <= (oldest.ageSeconds + 1) * 1000)
    add('blocked', new Date().toISOString(), [oldest.server, oldest.connectionId]);
  return found;
}
