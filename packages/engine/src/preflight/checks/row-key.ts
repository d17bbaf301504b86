import type { Check } from '@railswitch/contract';
import { type Column, quoteId, quoteTable, rowKey, type Table } from '@railswitch/mysql';
import { fail, warn } from '../findings.ts';

const KEYLESS_ROW_LIMIT = 50_000;

/** MySQL compares a SET with a number as a double. */
const SET_MEMBER_LIMIT = 53;

export function checkRowKey(table: Table): Check[] {
  const key = rowKey(table);
  return key ? key.columns.flatMap((column) => checkKeyColumn(table, column)) : checkKeyless(table);
}

function checkKeyColumn({ database, table }: Table, { name, dataType, columnType }: Column): Check[] {
  // A member cannot hold a comma.
  if (dataType !== 'set' || columnType.split(',').length <= SET_MEMBER_LIMIT) return [];
  const detail = `${database}.${table}.${name} is in the row key and is a SET of over ${SET_MEMBER_LIMIT} members, which MySQL does not compare exactly.`;
  return [fail('row-key', detail, 'Give the table a primary key without that column.')];
}

function checkKeyless(table: Table): Check[] {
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
