import { roles, type Routing, type Traffic } from '@railswitch/contract';
import { type Facts, isReshard, type MoveJob, tableNames } from './facts.ts';

/** Routers find views and routines by name, as they do tables. */
const routedNames = (facts: Facts) => [
  ...new Set([...tableNames(facts), ...facts.objects.filter(({ type }) => type !== 'EVENT').map(({ name }) => name)]),
];

function rulesFor(workflow: string, facts: Facts, traffic: Traffic, keyspaces: string[]): Omit<Routing, 'version'> {
  if (isReshard(facts)) {
    const switched = roles.filter((role) => traffic[role] === 'target');
    return { rules: [], shardRules: switched.map((role) => ({ ...facts.target, role, workflow })) };
  }
  const names = routedNames(facts);
  const rules = keyspaces.flatMap((keyspace) =>
    roles.flatMap((role) =>
      names.map((table) => ({ keyspace, table, role, to: facts[traffic[role]].keyspace, workflow })),
    ),
  );
  return { rules, shardRules: [] };
}

const keyspacesOf = ({ source, target }: Facts) => [...new Set([source.keyspace, target.keyspace])];

/** Clients reach the same side under either keyspace's name. */
export const publishRules = ({ name, facts, traffic, routing }: MoveJob) =>
  routing.publish(name, rulesFor(name, facts, traffic, keyspacesOf(facts)));

/** What outlasts the workflow: a keyspace's new shards, or the rules for clients that still name the source. */
export async function publishOutcome({ name, facts, traffic, routing, registry }: MoveJob): Promise<void> {
  if (!isReshard(facts)) return routing.publish(name, rulesFor(name, facts, traffic, [facts.source.keyspace]));
  await registry.replaceShards(facts.target.keyspace, facts.target.shards);
  await routing.remove(name);
}

export const holdRouters = ({ facts, routing }: MoveJob, withinMs: number) =>
  routing.hold({ keyspaces: keyspacesOf(facts), tables: isReshard(facts) ? 'all' : routedNames(facts) }, withinMs);
