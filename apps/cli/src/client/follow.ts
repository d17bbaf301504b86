import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { createClient, eventsUrl, Problem, type ClientOptions } from '@railswitch/contract';
import { logLine } from '../output/workflow-views.ts';
import { POLL_MS, throughOutage } from './wait.ts';

/** Prints a workflow's log as it grows, until the workflow has ended. */
export async function followLog(connection: ClientOptions, name: string, json: boolean): Promise<void> {
  const client = createClient(connection);
  for (let after = 0; ;) {
    const { endedAt } = await throughOutage(() => client.getWorkflow({ params: { name } }));
    const entries = await throughOutage(() => client.getWorkflowLog({ params: { name }, query: { after } }));
    for (const entry of entries) console.log(json ? JSON.stringify(entry) : logLine(entry));
    after = entries.at(-1)?.id ?? after;
    if (entries.length > 0) continue;
    if (endedAt) return;
    await sleep(POLL_MS);
  }
}

/** Prints each event of the websocket as a line of JSON, until the connection is lost. */
export async function followEvents(connection: ClientOptions): Promise<never> {
  // A refused upgrade says little, so a plain request finds out first whether address and token are good.
  await createClient(connection).whoAmI();
  const { WebSocket } = await import('ws');
  const socket = new WebSocket(eventsUrl(connection.url), { headers: { authorization: `Bearer ${connection.token}` } });
  socket.on('message', (message: Buffer) => console.log(message.toString()));
  await once(socket, 'close');
  throw new Problem(
    'unavailable',
    'Railswitch closed the connection. Events since then are missed: read the state again.',
  );
}
