import { quoteTable, type Table } from '@railswitch/mysql';
import { fail, type Finding } from '../server-facts.ts';

export function checkEngine(table: Table): Finding[] {
  if (table.engine.toLowerCase() === 'innodb') return [];
  const detail = `${table.database}.${table.table} uses ${table.engine}, and only InnoDB gives consistent reads under writes.`;
  return [fail('engine', detail, `ALTER TABLE ${quoteTable(table)} ENGINE = InnoDB;`)];
}
