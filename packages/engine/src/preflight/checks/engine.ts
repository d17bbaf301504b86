import type { Check } from '@railswitch/contract';
import { quoteTable, type Table } from '@railswitch/mysql';
import { fail } from '../findings.ts';

export function checkEngine(table: Table): Check[] {
  if (table.engine.toLowerCase() === 'innodb') return [];
  const detail = `${table.database}.${table.table} uses ${table.engine}, and only InnoDB gives consistent reads under writes.`;
  return [fail('engine', detail, `ALTER TABLE ${quoteTable(table)} ENGINE = InnoDB;`)];
}
