import {
  quoteId,
  quoteTable,
  readTables,
  readTriggers,
  type Session,
  type TableName,
  type Trigger,
} from '@railswitch/mysql';
import { own } from '../../sync/index.ts';
import type { ChangeJob } from '../facts.ts';
import { sameTable } from '../shape.ts';
import { renameOf, type Swap } from '../steps.ts';
import { type BothRelations, distinctTables, perDatabase } from './relations.ts';

type Stop = Pick<Trigger, 'database' | 'table' | 'name' | 'event'>;

const REFUSAL = `IF @railswitch IS NULL THEN SIGNAL SQLSTATE 'HY000' SET MYSQL_ERRNO = 1290,
  MESSAGE_TEXT = 'Railswitch was interrupted while it swapped a table, and will finish.'; END IF`;

const prefix = (id: string) => `_rs_${id}_stop_`;
const create = (stop: Stop) =>
  `CREATE TRIGGER ${quoteId(stop.database)}.${quoteId(stop.name)} BEFORE ${stop.event} ON ${quoteTable(stop)} FOR EACH ROW ${REFUSAL}`;
export const dropStopSql = ({ database, name }: Stop): string =>
  `DROP TRIGGER IF EXISTS ${quoteId(database)}.${quoteId(name)}`;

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

type Move = [from: TableName, to: TableName];

function renameSql(id: string, moves: Move[]): string[] {
  const list = moves.map(([from, to]) => `${quoteTable(from)} TO ${quoteTable(to)}`);
  return list.length > 0 ? [own(id, `RENAME TABLE ${list.join(', ')}`)] : [];
}

/** The stops, and the tables that take a turn in a siding: a name in their own database that no client knows. */
function arrange(id: string, swaps: Swap[], relations: BothRelations) {
  const renamed = swaps.filter(({ instant }) => !instant);
  const swapOf = (table: TableName) => renameOf(swaps, table);
  const stops = dependentWrites(relations).map((write, at) => ({ ...write, name: `${prefix(id)}${at}` }));
  const siding = (swap: Swap, way: 'out' | 'in') => ({
    database: swap.live.database,
    table: `_rs_${id}_${way}${renamed.indexOf(swap)}`,
  });
  return {
    renamed,
    swapOf,
    siding,
    staying: stops.filter((stop) => !swapOf(stop)),
    leaving: stops.filter((stop) => swapOf(stop)?.from),
    arriving: stops.filter((stop) => swapOf(stop)?.to).map((stop) => ({ ...stop, name: `${stop.name}_new` })),
  };
}

/**
 * MySQL abandons a script when its client goes, and the locks with it. So while triggers and foreign keys are off their
 * tables, further triggers refuse the writes that need them. Gives the statements for three places in the script.
 */
export function stopsSql({ id, facts }: ChangeJob, swaps: Swap[], relations: BothRelations) {
  const { renamed, swapOf, siding, staying, leaving, arriving } = arrange(id, swaps, relations);
  const swapping = (out: (swap: Swap) => TableName, into: (swap: Swap) => TableName) =>
    renameSql(
      id,
      renamed.flatMap((swap): Move[] => [
        ...(swap.from ? [[out(swap), swap.leaving] as Move] : []),
        ...(swap.to ? [[swap.arriving, into(swap)] as Move] : []),
      ]),
    );
  if (!facts.apart || leaving.length + arriving.length === 0) {
    return {
      first: [...staying, ...leaving, ...arriving.map((stop) => ({ ...stop, ...swapOf(stop)!.arriving }))].map(create),
      renames: swapping(
        ({ live }) => live,
        ({ live }) => live,
      ),
      last: [...staying, ...leaving, ...arriving].map(dropStopSql),
    };
  }
  // A table with triggers cannot be renamed into another database, so for as long as it has none it has no known name.
  return {
    first: [...staying, ...leaving].map(create),
    renames: [
      ...renameSql(
        id,
        renamed.filter(({ from }) => from).map((swap) => [swap.live, siding(swap, 'out')]),
      ),
      ...leaving.map(dropStopSql),
      ...swapping(
        (swap) => siding(swap, 'out'),
        (swap) => siding(swap, 'in'),
      ),
      ...arriving.map((stop) => create({ ...stop, ...siding(swapOf(stop)!, 'in') })),
      ...renameSql(
        id,
        renamed.filter(({ to }) => to).map((swap) => [siding(swap, 'in'), swap.live]),
      ),
    ],
    last: [...staying, ...arriving].map(dropStopSql),
  };
}

/** Gives the tables that an interrupted swap left in a siding their names, stops first. */
export async function clearSidings(
  id: string,
  session: Session,
  swaps: Swap[],
  relations: BothRelations,
): Promise<void> {
  const { renamed, swapOf, siding, leaving, arriving } = arrange(id, swaps, relations);
  for (const [way, stops] of [
    ['out', leaving],
    ['in', arriving],
  ] as const) {
    const parked = await perDatabase(
      renamed.map((swap) => siding(swap, way)),
      (database, names) => readTables(session, database, names),
    );
    const waiting = renamed.filter((swap) => parked.some((table) => sameTable(table, siding(swap, way))));
    const needed = stops.filter((stop) => waiting.includes(swapOf(stop)!));
    await session.script([
      ...needed.flatMap((stop) => [dropStopSql(stop), create({ ...stop, ...siding(swapOf(stop)!, way) })]),
      ...renameSql(
        id,
        waiting.map((swap) => [siding(swap, way), swap.live]),
      ),
    ]);
  }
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
