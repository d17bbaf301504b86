import { isKnownType, type Table } from '@railswitch/mysql';
import { fail, type Finding } from '../server-facts.ts';

export function checkColumnTypes({ database, table, columns }: Table): Finding[] {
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
