import type { Rule, RuleGroup, ShardRule } from '@railswitch/contract';

/** One workflow's rules. Layers lie in the order in which their workflows first published. */
export interface Layer {
  workflow: string;
  groups: RuleGroup[];
  shardRules: ShardRule[];
}

export function grouped(rules: Omit<Rule, 'workflow'>[]): RuleGroup[] {
  const groups = new Map<string, RuleGroup>();
  for (const { keyspace, role, to, table } of rules) {
    const key = `${keyspace} ${role} ${to}`;
    const group = groups.get(key);
    if (group) group.tables.push(table);
    else groups.set(key, { keyspace, role, to, tables: [table] });
  }
  return [...groups.values()];
}

/** Parts a group into the tables that `other` names too, and the rest. */
function part(group: RuleGroup, other: RuleGroup): [common: string[], rest: string[]] {
  const named = new Set(other.tables);
  return [group.tables.filter((table) => named.has(table)), group.tables.filter((table) => !named.has(table))];
}

/** Where a later workflow has taken tables on from the keyspace that these rules lead to, they lead to its end. */
function followed(groups: RuleGroup[], later: RuleGroup[]): RuleGroup[] {
  return groups.flatMap((group) => {
    const parts: RuleGroup[] = [];
    let left = group;
    for (const next of later) {
      if (next.role !== group.role || next.keyspace !== group.to) continue;
      const [common, rest] = part(left, next);
      parts.push({ ...group, to: next.to, tables: common });
      left = { ...group, tables: rest };
    }
    return [...parts, left].filter(({ tables }) => tables.length > 0);
  });
}

function overridden(group: RuleGroup, later: RuleGroup[]): RuleGroup {
  return later
    .filter(({ keyspace, role }) => keyspace === group.keyspace && role === group.role)
    .reduce((left, next) => ({ ...left, tables: part(left, next)[1] }), group);
}

/** The rules in force: one at most for a keyspace, table and role, whose `to` needs no further lookup. */
export function flattened(layers: Layer[]): Layer[] {
  return layers.map((layer, index) => ({
    ...layer,
    groups: layers
      .slice(index + 1)
      .reduce(
        (groups, later) => followed(groups, later.groups).map((group) => overridden(group, later.groups)),
        layer.groups,
      ),
  }));
}

/** Takes a workflow's rules away. Older rules that led through them still lead to where the tables are. */
export function without(layers: Layer[], workflow: string): Layer[] | undefined {
  const at = layers.findIndex((layer) => layer.workflow === workflow);
  const removed = layers[at];
  if (!removed) return undefined;
  const older = layers.slice(0, at).map((layer) => ({ ...layer, groups: followed(layer.groups, removed.groups) }));
  return [...older, ...layers.slice(at + 1)];
}

/** Gives nothing when the workflow already has just these rules. */
export function withLayer(layers: Layer[], layer: Layer): Layer[] | undefined {
  if (layer.groups.length + layer.shardRules.length === 0) return without(layers, layer.workflow);
  const at = layers.findIndex(({ workflow }) => workflow === layer.workflow);
  if (at < 0) return [...layers, layer];
  return JSON.stringify(layers[at]) === JSON.stringify(layer) ? undefined : layers.with(at, layer);
}
