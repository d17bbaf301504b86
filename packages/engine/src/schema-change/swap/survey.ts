import { Problem, requirePassed } from '@railswitch/contract';
import {
  type ForeignKey,
  quoteTable,
  quoteText,
  readForeignKeys,
  type Session,
  showCreateTable,
  type TableName,
} from '@railswitch/mysql';
import type { ChangeJob } from '../facts.ts';
import { readShapes, sameShape, sameTable, type Shape, splitDefinition } from '../shape.ts';
import type { Swap } from '../steps.ts';
import { checkHiddenKey } from './drop-hidden-key.ts';
import { instantProgress } from './instant.ts';
import {
  type BothRelations,
  distinctTables,
  perDatabase,
  readRelations,
  requireFreeNames,
  touching,
  wantedRelations,
} from './relations.ts';

/** All that a server's cut-over needs to know, read before the lock is taken. */
export interface Survey {
  server: string;
  swaps: Swap[];
  shapes: Map<Swap, Shape | undefined>;
  relations: BothRelations;
  /** The applications' tables that the cut-over has to lock. */
  tables: TableName[];
  fingerprint: string;
}

/**
 * The live tables' counters, and a text that changes with their definitions, triggers and incoming foreign keys.
 * It takes one round trip and visits no other table.
 */
export async function glance(
  session: Session,
  swaps: Swap[],
): Promise<{ fingerprint: string; counters: Map<Swap, bigint> }> {
  const present = swaps.filter(({ from }) => from);
  const among = (database: string, table: string) => {
    const list = (part: keyof TableName) => [...new Set(swaps.map(({ live }) => quoteText(live[part])))].join();
    return `${database} IN (${list('database')}) AND ${table} IN (${list('table')})`;
  };
  const [incoming, triggers, texts] = await Promise.all([
    session.rows(`SELECT CONSTRAINT_SCHEMA, CONSTRAINT_NAME, TABLE_NAME FROM information_schema.REFERENTIAL_CONSTRAINTS
      WHERE ${among('UNIQUE_CONSTRAINT_SCHEMA', 'REFERENCED_TABLE_NAME')} ORDER BY 1, 2`),
    session.rows(`SELECT TRIGGER_SCHEMA, TRIGGER_NAME, CREATED FROM information_schema.TRIGGERS
      WHERE ${among('EVENT_OBJECT_SCHEMA', 'EVENT_OBJECT_TABLE')} ORDER BY 1, 2`),
    Promise.all(present.map(({ live }) => showCreateTable(session, live))),
  ]);
  const definitions = texts.map(splitDefinition);
  return {
    fingerprint: JSON.stringify([incoming, triggers, definitions.map(({ items, options }) => [items, options])]),
    counters: new Map(present.map((swap, at) => [swap, definitions[at]!.counter])),
  };
}

export async function readLiveShapes(
  session: Session,
  swaps: Swap[],
  foreignKeys: ForeignKey[],
): Promise<Map<Swap, Shape | undefined>> {
  const shapes = await perDatabase(
    swaps.map(({ live }) => live),
    async (database, names) => [...(await readShapes(session, database, names, foreignKeys)).values()],
  );
  return new Map(swaps.map((swap) => [swap, shapes.find(({ table }) => sameTable(table, swap.live))]));
}

export async function survey(job: ChangeJob, session: Session, server: string, swaps: Swap[]): Promise<Survey> {
  // Taken first, so that whatever changes while the rest is read shows under the lock.
  const [{ fingerprint }, foreignKeys] = await Promise.all([glance(session, swaps), readForeignKeys(session)]);
  const swapped = swaps.filter(({ instant }) => !instant);
  const renamed = swapped.map(({ live }) => live);
  const [shapes, current] = await Promise.all([
    readLiveShapes(session, swaps, foreignKeys),
    readRelations(session, renamed, foreignKeys),
  ]);
  for (const [swap, shape] of shapes) {
    const progress = instantProgress(swap, shape);
    if (swap.instant ? progress === 0 || (progress !== null && job.facts.intent) : sameShape(shape, swap.from))
      continue;
    throw new Problem(
      'source-changed',
      `${quoteTable(swap.live)} on ${server} is no longer as it was when this change was planned. Abort and submit the change again.`,
    );
  }
  // A table may have grown since the plan. Once a server has swapped, the rest have to follow.
  if (!job.facts.intent)
    requirePassed(swaps.flatMap((swap) => checkHiddenKey(job, swap, shapes.get(swap)?.table, session.version)));
  const wanted = wantedRelations(
    swapped,
    current,
    job.facts.direction === 'forward' ? [] : (job.facts.parked[server] ?? []),
  );
  const remade = touching(foreignKeys, renamed);
  requireFreeNames(
    wanted.foreignKeys,
    foreignKeys.filter((key) => !remade.includes(key)),
  );

  // ALTER TABLE takes an exclusive lock on every parent and child of its table, and must not have to wait for one.
  const altered = [...swaps.map(({ live }) => live), ...wanted.foreignKeys.map(({ child }) => child)];
  const neighbours = [...touching(foreignKeys, altered), ...wanted.foreignKeys].flatMap(({ child, parent }) => [
    child,
    parent,
  ]);
  const absent = swaps.filter(({ from }) => !from).map(({ live }) => live);
  const tables = distinctTables([...altered, ...neighbours]).filter(
    (table) => !absent.some((other) => sameTable(other, table)),
  );
  return { server, swaps, shapes, relations: { current, wanted }, tables, fingerprint };
}
