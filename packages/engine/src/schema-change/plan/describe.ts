import type { Plan } from '@railswitch/contract';
import { quoteId } from '@railswitch/mysql';
import type { Facts, TableChange } from '../facts.ts';
import { alterBody } from '../read/statement.ts';
import { describeShape, type Shape } from '../shape.ts';
import { isCopy, stepOf } from '../steps.ts';
import { revertNotes } from './revert-notes.ts';

/** A copy with its verification, on a small server. */
const ROWS_PER_SECOND = 100_000;
const BYTES_PER_SECOND = 50e6;

/** The plan as users see it. `shards` has each shard's live tables. */
export function describe({ tables, statements }: Facts, shards: Map<string, Shape>[]): Omit<Plan, 'risks' | 'checks'> {
  const copies = (change: TableChange) => isCopy(stepOf(change, 'forward'));
  const planned = tables.map((change) => {
    const { name, before, after, carried } = change;
    const sum = (size: (table: Shape['table']) => number) =>
      shards.flatMap((shapes) => shapes.get(name) ?? []).reduce((total, { table }) => total + size(table), 0);
    const alters = statements
      .filter(({ table }) => carried && table === name)
      .map((statement) => `ALTER TABLE ${quoteId(name)} ${alterBody(statement)}`);
    return {
      name,
      operation: carried ? ('alter' as const) : after ? ('create' as const) : ('drop' as const),
      rowsEstimated: copies(change) ? sum((table) => table.rowsEstimated) : 0,
      bytesEstimated: copies(change) ? sum((table) => table.dataBytes + table.indexBytes) : 0,
      sql: alters.join(';\n') || null,
      before: before && describeShape(name, before),
      after: after && describeShape(name, after),
    };
  });
  const total = (field: 'rowsEstimated' | 'bytesEstimated') => planned.reduce((sum, table) => sum + table[field], 0);
  return {
    method: tables.some(copies) ? 'copy' : 'instant',
    tables: planned,
    estimatedSeconds: Math.ceil(
      Math.max(1, total('rowsEstimated') / ROWS_PER_SECOND, total('bytesEstimated') / BYTES_PER_SECOND),
    ),
    estimatedBytes: total('bytesEstimated'),
    revertNotes: tables.flatMap(revertNotes),
  };
}
