import { on, once } from 'node:events';
import type { Event, Options, Workflow } from '@railswitch/contract';
import { uniqueName } from '@railswitch/sandbox';
import { WebSocket } from 'ws';
import { shard, type Service } from '../../support/service.ts';
import { TABLE, WIDEN } from '../lab/tables.ts';

export const eventSocket = ({ port, token }: Service) =>
  new WebSocket(`ws://127.0.0.1:${port}/api/v1/events`, { headers: { authorization: `Bearer ${token}` } });

/** Listens as the dashboard does. Polling would take a share of the cores that no peer has to give up. */
export async function reach(
  service: Service,
  name: string,
  goal: Workflow['state'] | ((workflow: Workflow) => boolean),
): Promise<Workflow> {
  const socket = eventSocket(service);
  const messages = on(socket, 'message');
  const arrived = (workflow: Workflow) => {
    if (typeof goal === 'string' ? workflow.state === goal : goal(workflow)) return true;
    if (workflow.state === 'failed') throw new Error(`${name} failed: ${JSON.stringify(workflow.error)}`);
    return false;
  };
  try {
    await once(socket, 'open');
    const first = await service.show(name);
    if (arrived(first)) return first;
    for await (const [message] of messages) {
      const event: Event = JSON.parse(message);
      const isNews =
        event.type === 'workflow' && event.workflow.name === name && event.workflow.revision >= first.revision;
      if (isNews && arrived(event.workflow)) return event.workflow;
    }
    throw new Error(`The events ended before ${name} arrived.`);
  } finally {
    socket.terminate();
  }
}

/** Starts a schema change in a keyspace, and gives its name. */
export async function startChange(
  service: Service,
  keyspace: string,
  options: Partial<Options> = {},
  sql = `ALTER TABLE ${TABLE} ${WIDEN}`,
): Promise<string> {
  const name = uniqueName('change');
  await service.create({ kind: 'schema-change', name, keyspace, sql, options });
  return name;
}

/**
 * Starts moving every table of `database` on the server `a` to a database of the same name on `b`.
 * The source keyspace and the workflow have that name too.
 */
export async function startMove(service: Service, database: string, options: Partial<Options> = {}): Promise<string> {
  const target = `${database}_target`;
  await service.keyspace(database, [shard('a', database)]);
  await service.keyspace(target, [shard('b', database)]);
  await service.create({ kind: 'move-tables', name: database, source: database, target, tables: 'all', options });
  return database;
}

/** Runs a switch or reverse, and gives how long it says that it held writes. */
export async function heldMs(service: Service, name: string, action: string): Promise<number> {
  await service.act(name, action);
  return (await service.call('GET', `/workflows/${name}/detail`)).attempts.at(-1).pauseMs;
}

/** Equal ranges that cover the key space; `count` is a power of two up to 256. */
export function ranges(count: number): string[] {
  const bound = (index: number) => (index % count === 0 ? '' : ((index * 256) / count).toString(16).padStart(2, '0'));
  return Array.from({ length: count }, (_, index) => `${bound(index)}-${bound(index + 1)}`);
}
