import type { Check } from '@railswitch/contract';
import { quoteId, quoteTable, rowKey, type Table } from '@railswitch/mysql';
import { fail, warn } from '../findings.ts';

const KEYLESS_ROW_LIMIT = 50_000;

export function checkRowKey(table: Table): Check[] {
  if (rowKey(table)) return [];
  const lacks = `${table.database}.${table.table} has no primary key and no unique key of NOT NULL columns`;
  const counter = table.columns.find(({ autoIncrement }) => autoIncrement);
  const addition = counter
    ? `ADD PRIMARY KEY (${quoteId(counter.name)})`
    : 'ADD COLUMN my_row_id BIGINT UNSIGNED NOT NULL AUTO_INCREMENT INVISIBLE PRIMARY KEY';
  const remedy = `ALTER TABLE ${quoteTable(table)} ${addition};`;
  if (table.rowsEstimated <= KEYLESS_ROW_LIMIT) {
    return [warn('row-key', `${lacks}, so it is copied whole each time that it changes.`, remedy)];
  }
  const [rows, limit] = [table.rowsEstimated, KEYLESS_ROW_LIMIT].map((count) => count.toLocaleString('en'));
  return [fail('row-key', `${lacks}. It has about ${rows} rows, and such a table may have up to ${limit}.`, remedy)];
}
