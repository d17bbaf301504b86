import type { Check, Shard, Side } from '@railswitch/contract';
import { inheritingTypes, quoteId, readCollation, type Trigger } from '@railswitch/mysql';
import { settle } from '../../async/index.ts';
import { fail } from '../../preflight/index.ts';
import { otherSide } from '../../traffic/index.ts';
import { type Connected, type Layout, serversOf, some, tableNames } from '../facts.ts';
import { capitalized, preparesWith, type Source } from '../objects/names-in-sql.ts';
import { type Definition, label } from '../objects/stored-objects.ts';
import { onShards } from '../spread-work.ts';

type Program = Source & { name: string; garbled?: boolean };

export const foldsCase = async (context: Connected, server: string) =>
  (await context.sessions.use(server, (session) => session.value('SELECT @@lower_case_table_names'))) !== '0';

const refuse = (check: string, programs: Program[], detail: string, remedy: string, server?: string): Check[] =>
  programs.length > 0 ? [fail(check, `${detail} ${some(programs.map(({ name }) => name))}.`, remedy, server)] : [];

async function checkCollation(context: Connected, shards: Shard[], programs: Program[]): Promise<Check[]> {
  const inheriting = programs.filter(({ sql, sqlMode }) => inheritingTypes(sql, sqlMode).length > 0);
  if (inheriting.length === 0) return [];
  const collations = await onShards(context, shards, (session, { database }) => readCollation(session, database));
  const [wanted] = collations;
  const at = collations.findIndex((collation) => collation !== null && collation !== wanted);
  const odd = shards[at];
  if (!odd) return [];
  const detail = `Database ${odd.database} has the collation ${collations[at]}, not ${wanted}, which would change the text variables and parameters of`;
  const remedy = `ALTER DATABASE ${quoteId(odd.database)} COLLATE ${wanted}; or declare those with a CHARACTER SET.`;
  return refuse('database-collation', inheriting, detail, remedy, odd.primary);
}

async function checkLetterCase(context: Connected, layout: Layout, to: Shard[], programs: Program[]): Promise<Check[]> {
  const tables = new Set(tableNames(layout));
  const careless = layout.foldsCase ? programs.filter((each) => capitalized(each, tables).length > 0) : [];
  const checks = (careless.length > 0 ? serversOf(to) : []).map(async (server) => {
    const detail = 'The case of table names counts there, and these spell a table in another case than it has:';
    const remedy = 'Spell the tables as they are named.';
    return (await foldsCase(context, server)) ? [] : refuse('letter-case', careless, detail, remedy, server);
  });
  return (await settle(checks)).flat();
}

/** Triggers, views, routines and events that would not do the same once they are created on the other side. */
export async function checkPrograms(
  context: Connected,
  layout: Layout,
  from: Side,
  { triggers, objects }: { triggers: Trigger[]; objects: Definition[] },
): Promise<Check[]> {
  const programs: Program[] = [
    ...triggers.map((trigger) => ({ ...trigger, name: `trigger ${trigger.name}`, sql: trigger.body })),
    ...objects.map((object) => ({ ...object, name: label(object) })),
  ];
  const [origin, to] = [layout[from].shards[0]!, layout[otherSide(from)].shards];
  const renamed = to.some(({ database }) => database !== origin.database);
  return [
    ...refuse(
      'literals',
      programs.filter(({ garbled }) => garbled),
      'These have a literal that cannot be written exactly in UTF-8:',
      'Create them again from a utf8mb4 client, with raw bytes in hex.',
    ),
    ...refuse(
      'prepared-statements',
      programs.filter((each) => renamed && preparesWith(each, origin.database)),
      `These prepare statements from strings that name the database ${origin.database}, and would go on using it:`,
      'Leave the database out of those strings.',
    ),
    ...(await checkCollation(context, [...layout[from].shards, ...to], programs)),
    ...(await checkLetterCase(context, layout, to, programs)),
  ];
}
