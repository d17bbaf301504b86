import { Problem } from '@railswitch/contract';
import {
  createTriggerSql,
  isTransient,
  quoteTable,
  type Session,
  type TableName,
  type Trigger,
} from '@railswitch/mysql';
import { sameTable } from '../shape.ts';
import { inScratch } from '../twins.ts';
import { addRelationsSql, distinctTables, type Relations } from './relations.ts';

/**
 * Makes the relations on empty twins, so that nothing can refuse them once the real tables have been swapped.
 * `model` gives the table that has the definition which a name is about to have.
 */
export async function rehearseRelations(
  session: Session,
  id: string,
  { foreignKeys, triggers }: Relations,
  model: (table: TableName) => TableName,
): Promise<void> {
  const tables = distinctTables([...foreignKeys.flatMap(({ child, parent }) => [child, parent]), ...triggers]);
  if (!tables[0]) return;
  await inScratch(session, id, tables[0].database, async (database) => {
    const twin = (table: TableName) => ({
      database,
      table: `t${tables.findIndex((other) => sameTable(other, table))}`,
    });
    await tryRelation('The tables that foreign keys refer to', () =>
      session.script(tables.map((table) => `CREATE TABLE ${quoteTable(twin(table))} LIKE ${quoteTable(model(table))}`)),
    );
    for (const [at, key] of foreignKeys.entries()) {
      const copy = { ...key, name: `k${at}`, child: twin(key.child), parent: twin(key.parent) };
      await tryRelation(`Foreign key ${key.name} of ${key.child.table}`, () =>
        session.script(addRelationsSql(id, { foreignKeys: [copy], triggers: [] })),
      );
    }
    for (const [at, trigger] of triggers.entries()) await tryTrigger(session, trigger, twin(trigger), at);
  });
}

export function tryTrigger(session: Session, trigger: Trigger, twin: TableName, serial: number): Promise<void> {
  const copy = { ...trigger, ...twin, name: `t${serial}` };
  return tryRelation(`Trigger ${trigger.name} of ${trigger.table}`, () => session.script(createTriggerSql(copy)));
}

async function tryRelation(subject: string, work: () => Promise<void>): Promise<void> {
  try {
    await work();
  } catch (error) {
    if (isTransient(error) || !(error instanceof Error)) throw error;
    const remedy = 'Change or drop it first, or grant what MySQL asks for.';
    throw new Problem(
      'preflight-failed',
      `${subject} could not be made again after the change: ${error.message}. ${remedy}`,
    );
  }
}
