import { Problem, type ShardKey, type Spread, type SpreadRequest } from '@railswitch/contract';
import {
  type Column,
  quoteId,
  quoteTable,
  readTables,
  rowKey,
  sameSpan,
  type Session,
  shardKeyRefusal,
  shardPicker,
  type Table,
} from '@railswitch/mysql';
import type { Registry } from './registry.ts';
import { noSuchTable, onPrimaries } from './schema-browser.ts';

const SAMPLE_ROWS = 10_000;
const STRATA = 200;
/** The most rows that a preview reads of one keyspace. */
const SCAN_ROWS = 500_000;

/** Short runs of rows from evenly spaced points of an integer key, so that old and new rows both show. */
async function sampleAlongKey(session: Session, table: Table, cell: string, rows: number) {
  const leading = rowKey(table)?.columns[0];
  if (!leading?.dataType.endsWith('int') || leading.dataType.endsWith('point')) return [];
  const [key, from] = [quoteId(leading.name), quoteTable(table)];
  const [[min, max] = []] = await session.rows(`SELECT MIN(${key}), MAX(${key}) FROM ${from}`);
  if (!min || !max) return [];
  const point = (step: number) => BigInt(min) + ((BigInt(max) - BigInt(min) + 1n) * BigInt(step)) / BigInt(STRATA);
  const runs = Array.from(
    { length: STRATA },
    (_, step) =>
      `(SELECT ${cell} FROM ${from} WHERE ${key} >= ${point(step)} AND ${key} < ${point(step + 1)} ORDER BY ${key} LIMIT ${Math.ceil(rows / STRATA)})`,
  );
  return session.rows(runs.join(' UNION ALL '));
}

async function sample(session: Session, table: Table, column: Column, shards: number): Promise<Buffer[]> {
  const [rows, scan] = [Math.ceil(SAMPLE_ROWS / shards), Math.ceil(SCAN_ROWS / shards)];
  const cell = `HEX(CAST(${quoteId(column.name)} AS BINARY)) AS cell`;
  let found = table.rowsEstimated > scan ? await sampleAlongKey(session, table, cell, rows) : [];
  // A key that is not an integer, or is mostly gaps, leaves only a bounded scan.
  if (found.length < rows / 4) {
    const scanned = `SELECT ${cell} FROM ${quoteTable(table)} LIMIT ${scan}`;
    found = await session.rows(`SELECT cell FROM (${scanned}) scanned ORDER BY RAND(1) LIMIT ${rows}`);
  }
  return found.map(([hex]) => Buffer.from(hex ?? '', 'hex'));
}

function keyColumn(table: Table, key: ShardKey): Column {
  const column = table.columns.find(({ name }) => name.toLowerCase() === key.column.toLowerCase());
  if (!column)
    throw new Problem('bad-request', `${table.table} has no column named ${key.column}. Choose one of its columns.`);
  const refusal = shardKeyRefusal(column, key.function);
  if (refusal) throw new Problem('bad-request', refusal);
  return column;
}

export async function previewSpread(registry: Registry, name: string, request: SpreadRequest): Promise<Spread> {
  const keyspace = await registry.keyspace(name);
  const key = request.shardKey ?? new Map(Object.entries(keyspace.shardKeys)).get(request.table);
  if (!key) throw new Problem('bad-request', `${request.table} has no shard key in ${name}. Give one as shardKey.`);
  if (!sameSpan(request.ranges, request.ranges)) {
    throw new Problem('bad-request', 'The ranges overlap. Each keyspace id belongs to one shard.');
  }
  const pick = shardPicker(request.ranges, key.function);
  const ranges = request.ranges.map((range) => ({ range, sampled: 0, rows: 0 }));
  let sampled = 0;

  await onPrimaries(registry, keyspace, async (session, databases) => {
    for (const database of databases) {
      const [table] = await readTables(session, database, [request.table]);
      if (!table) throw noSuchTable(name, request.table);
      const values = await sample(session, table, keyColumn(table, key), keyspace.shards.length);
      // Each shard gives as many samples as the others, however many rows it has.
      const rowsPerSample = Math.max(1, table.rowsEstimated / values.length);
      sampled += values.length;
      for (const range of values.map((value) => ranges[pick(value)])) {
        if (!range) continue;
        range.sampled += 1;
        range.rows += rowsPerSample;
      }
    }
  });

  const total = (field: 'sampled' | 'rows') => ranges.reduce((sum, range) => sum + range[field], 0);
  const rowsInside = total('rows') || 1;
  return {
    sampled,
    outside: sampled - total('sampled'),
    ranges: ranges.map(({ rows, ...range }) => ({
      ...range,
      share: rows / rowsInside,
      rowsEstimated: Math.round(rows),
    })),
  };
}
