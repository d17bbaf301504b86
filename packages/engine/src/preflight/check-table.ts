import type { Check } from '@railswitch/contract';
import type { Table } from '@railswitch/mysql';
import { checkColumnTypes } from './checks/column-types.ts';
import { checkEngine } from './checks/engine.ts';
import { checkRowKey } from './checks/row-key.ts';

/** Only warnings and failures, so that thousands of sound tables add nothing to a plan. */
export function checkTable(table: Table): Check[] {
  return [checkEngine, checkColumnTypes, checkRowKey].flatMap((check) => check(table));
}
