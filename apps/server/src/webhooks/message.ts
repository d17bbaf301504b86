import type { Webhook, WebhookEvent, Workflow } from '@railswitch/contract';

function headline(event: WebhookEvent, { name, kind, error, blockers, reverted }: Workflow): string {
  switch (event) {
    case 'ready':
      return `${name} is ready to ${kind === 'schema-change' ? 'cut over' : 'switch'}.`;
    case 'completed':
      return `${name} ${reverted ? 'was reverted' : 'has completed'}.`;
    case 'failed':
      return `${name} has failed${error ? `: ${error.detail}` : '.'}`;
    case 'blocked':
      return `${name} is blocked by ${blockers
        .slice(0, 5)
        .map(
          ({ connectionId, user, server, table }) =>
            `connection ${connectionId} of ${user} on ${server}, which holds ${table}`,
        )
        .join('; ')}.`;
  }
}

/** Slack reads these three as markup: a table named <!channel> would page everyone. */
const forSlack = (text: string) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');

const encode = (format: Webhook['format'], text: string, fields: object) =>
  JSON.stringify(format === 'slack' ? { text: forSlack(`Railswitch: ${text}`), mrkdwn: false } : { ...fields, text });

/** Leaves out the statements of blockers and the samples of a verification, which hold users' data. */
export function workflowMessage(
  format: Webhook['format'],
  id: string,
  { event, at }: { event: WebhookEvent; at: string },
  workflow: Workflow,
): string {
  const { name, kind, state, stage, traffic, reverted, error } = workflow;
  const blockers = workflow.blockers.map(({ statement: _statement, ...blocker }) => blocker);
  return encode(format, headline(event, workflow), {
    id,
    event,
    at,
    workflow: { name, kind, state, stage, traffic, reverted, error, blockers },
  });
}

export const testMessage = (format: Webhook['format'], id: string): string =>
  encode(format, 'This webhook works.', { id, event: 'test', at: new Date().toISOString(), workflow: null });
