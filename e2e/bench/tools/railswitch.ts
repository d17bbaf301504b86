import { setTimeout as sleep } from 'node:timers/promises';
import type { Options, Workflow } from '@railswitch/contract';
import { uniqueName } from '@railswitch/sandbox';
import { shard, type Service } from '../../support/service.ts';
import { TABLE, WIDEN } from '../lab/tables.ts';

/** Polls often enough to add about 1% to the time taken, and no more often. */
export async function reach(
  service: Service,
  name: string,
  goal: Workflow['state'] | ((workflow: Workflow) => boolean),
): Promise<Workflow> {
  for (const begin = performance.now(); ; await sleep(Math.min(250, 5 + (performance.now() - begin) / 100))) {
    const workflow = await service.show(name);
    if (typeof goal === 'string' ? workflow.state === goal : goal(workflow)) return workflow;
    if (workflow.state === 'failed') throw new Error(`${name} failed: ${JSON.stringify(workflow.error)}`);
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
