import type { Check, Side } from '@railswitch/contract';
import { inheritingTypes, quoteId, readCollation, type Trigger } from '@railswitch/mysql';
import { fail } from '../../preflight/index.ts';
import { otherSide } from '../../traffic/index.ts';
import { type Connected, type Layout, some } from '../facts.ts';
import { type Definition, label } from '../objects/stored-objects.ts';
import { onShards } from '../spread-work.ts';

/** Triggers, views, routines and events that would not do the same once they are created on the other side. */
export async function checkPrograms(
  context: Connected,
  layout: Layout,
  from: Side,
  { triggers, objects }: { triggers: Trigger[]; objects: Definition[] },
): Promise<Check[]> {
  const programs = [
    ...triggers.map((trigger) => ({ ...trigger, name: `trigger ${trigger.name}`, sql: trigger.body })),
    ...objects.map((object) => ({ ...object, name: label(object) })),
  ];
  const checks: Check[] = [];
  const garbled = programs.filter((each) => each.garbled).map(({ name }) => name);
  if (garbled.length > 0) {
    const detail = `These have a literal that cannot be written exactly in UTF-8: ${some(garbled)}.`;
    checks.push(fail('literals', detail, 'Create them again from a utf8mb4 client, with raw bytes in hex.'));
  }

  const inheriting = programs.filter(({ sql, sqlMode }) => inheritingTypes(sql, sqlMode).length > 0);
  if (inheriting.length === 0) return checks;
  const shards = [layout[from].shards[0]!, ...layout[otherSide(from)].shards];
  const collations = await onShards(context, shards, (session, { database }) => readCollation(session, database));
  const [wanted] = collations;
  const at = collations.findIndex((collation) => collation !== null && collation !== wanted);
  const odd = shards[at];
  if (!odd) return checks;
  const detail =
    `Database ${odd.database} has the collation ${collations[at]}, not ${wanted}, which would change the ` +
    `text variables and parameters of ${some(inheriting.map(({ name }) => name))}.`;
  const remedy = `ALTER DATABASE ${quoteId(odd.database)} COLLATE ${wanted}; or declare those with a CHARACTER SET.`;
  return [...checks, fail('database-collation', detail, remedy, odd.primary)];
}
