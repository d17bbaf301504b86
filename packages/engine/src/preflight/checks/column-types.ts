import type { Check } from '@railswitch/contract';
import { isKnownType, type Table } from '@railswitch/mysql';
import { fail } from '../findings.ts';

export function checkColumnTypes({ database, table, columns }: Table): Check[] {
  return columns
    .filter((column) => !isKnownType(column))
    .map(({ name, dataType }) =>
      fail(
        'column-types',
        `${database}.${table}.${name} is of type ${dataType}, which cannot be read from the binary log.`,
        'Leave the table out, or give the column another type first.',
      ),
    );
}
