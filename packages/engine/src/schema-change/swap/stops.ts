import { quoteId, quoteTable, readTriggers, type Session, type TableName, type Trigger } from '@railswitch/mysql';
import type { ChangeJob, Intent } from '../facts.ts';
import { sameTable } from '../shape.ts';
import type { Swap } from '../steps.ts';
import { distinctTables, perDatabase } from './relations.ts';

type Stop = Pick<Trigger, 'database' | 'table' | 'name' | 'event'>;
type BothRelations = Intent['relations'][string];

const REFUSAL = `IF @railswitch IS NULL THEN SIGNAL SQLSTATE 'HY000' SET MYSQL_ERRNO = 1290,
  MESSAGE_TEXT = 'Railswitch was interrupted while it swapped a table, and will finish.'; END IF`;

const prefix = (id: string) => `_rs_${id}_stop_`;
const create = (stop: Stop) =>
  `CREATE TRIGGER ${quoteId(stop.database)}.${quoteId(stop.name)} BEFORE ${stop.event} ON ${quoteTable(stop)} FOR EACH ROW ${REFUSAL}`;
export const dropStopSql = ({ database, name }: Stop): string => `DROP TRIGGER ${quoteId(database)}.${quoteId(name)}`;

/** The writes that need one of these triggers or foreign keys. */
function dependentWrites({ current, wanted }: BothRelations): Omit<Stop, 'name'>[] {
  const on = ({ database, table }: TableName, ...events: Stop['event'][]) =>
    events.map((event) => ({ database, table, event }));
  const writes = [current, wanted].flatMap(({ triggers, foreignKeys }) => [
    ...triggers.flatMap((trigger) => on(trigger, trigger.event)),
    ...foreignKeys.flatMap(({ child, parent }) => [
      ...on(child, 'INSERT', 'UPDATE'),
      ...on(parent, 'UPDATE', 'DELETE'),
    ]),
  ]);
  return [...new Map(writes.map((write) => [JSON.stringify(write), write])).values()];
}

/**
 * MySQL abandons a script when its client goes, and the locks with it. So while triggers and foreign keys are off their
 * tables, further triggers refuse the writes that need them. Gives the statements for four places in the script.
 */
export function stopsSql({ id, facts }: ChangeJob, swaps: Swap[], relations: BothRelations) {
  const swapOf = (table: TableName) => swaps.find(({ live, instant }) => !instant && sameTable(live, table));
  const stops = dependentWrites(relations).map((write, at) => ({ ...write, name: `${prefix(id)}${at}` }));
  const staying = stops.filter((stop) => !swapOf(stop));
  const leaving = stops.filter((stop) => swapOf(stop)?.from);
  const arriving = stops.filter((stop) => swapOf(stop)?.to).map((stop) => ({ ...stop, name: `${stop.name}_new` }));
  // A table with triggers cannot be renamed into another database.
  if (facts.apart) {
    return {
      first: [...staying, ...leaving].map(create),
      beforeRename: leaving.map(dropStopSql),
      afterRename: arriving.map(create),
      last: [...staying, ...arriving].map(dropStopSql),
    };
  }
  return {
    first: [...staying, ...leaving, ...arriving.map((stop) => ({ ...stop, ...swapOf(stop)!.arriving }))].map(create),
    beforeRename: [],
    afterRename: [],
    last: [...staying, ...leaving, ...arriving].map(dropStopSql),
  };
}

/** Those that an interrupted swap has left. */
export async function leftStops(
  id: string,
  session: Session,
  swaps: Swap[],
  relations: BothRelations,
): Promise<Stop[]> {
  const related = dependentWrites(relations);
  if (related.length === 0) return [];
  const tables = distinctTables([...related, ...swaps.flatMap(({ leaving, arriving }) => [leaving, arriving])]);
  const triggers = await perDatabase(tables, (database, names) => readTriggers(session, database, names));
  return triggers.filter(({ name }) => name.startsWith(prefix(id)));
}
