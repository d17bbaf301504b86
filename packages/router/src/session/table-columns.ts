import { quoteTable } from '@railswitch/mysql';
import { toWire } from '../protocol/index.ts';
import { parseColumns, type TableColumn } from '../sharding/index.ts';
import type { Layout } from '../topology/index.ts';
import type { Client } from './client.ts';

type Tables = Map<string, { columns: TableColumn[]; at: number }>;

const maxAgeMs = 5000;
/** By account as well as by table, since an account sees only the columns that it has grants on. */
const known = new WeakMap<Layout, Tables>();

export async function columnsOf(client: Client, layout: Layout, table: string, fresh: boolean): Promise<TableColumn[]> {
  const tables: Tables = known.get(layout) ?? new Map();
  const key = `${client.login.user}\0${table}`;
  const cached = tables.get(key);
  if (cached && !fresh && Date.now() - cached.at < maxAgeMs) return cached.columns;
  const { links, context } = client;
  const servedBy = (wanted: (server: string) => boolean) =>
    layout.shards.find((shard) => wanted(links.serverFor(shard)));
  const shard =
    servedBy((server) => server === links.variables.holder?.server.name) ??
    servedBy((server) => !context.health.isDown(server)) ??
    layout.first;
  const link = await links.visit(shard);
  const { rows } = await link.query(
    toWire(`SHOW FULL COLUMNS FROM ${quoteTable({ database: shard.database, table })}`),
  );
  const columns = parseColumns(rows);
  known.set(layout, tables.set(key, { columns, at: Date.now() }));
  return columns;
}
