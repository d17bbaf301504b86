import type { Column } from '../catalog/table.ts';
import { quoteId } from '../connection/index.ts';

/**
 * The exact SQL literals of a key's columns, joined by commas. No literal holds a comma: `7`, `7,_latin1 X'F1'`, `NULL`.
 * They are meant for a `Session`, whose time zone is UTC and whose `sql_mode` accepts every stored date.
 */
export type Key = string;

type Form = 'number' | 'ordinal' | 'float' | 'temporal' | 'bytes';

const typesByForm: Record<Form, string> = {
  number: 'tinyint smallint mediumint int bigint decimal year',
  ordinal: 'bit enum set',
  float: 'float double',
  temporal: 'date time datetime timestamp',
  bytes: 'char varchar tinytext text mediumtext longtext binary varbinary tinyblob blob mediumblob longblob',
};
const forms = new Map(
  Object.entries(typesByForm).flatMap(([form, types]) => types.split(' ').map((type) => [type, form])),
);

export const bytesLiteral = (column: Column, hex: string) => `_${column.charset ?? 'binary'} X'${hex}'`;

/** A double holds a FLOAT or a DOUBLE exactly, and the exponent makes MySQL read it back as a double. */
export const floatLiteral = (value: number) => value.toExponential();

/** The select list whose cells `keyFromRow` takes: one cell a column, in ASCII. */
export function keySelectSql(columns: Column[], alias?: string): string {
  const cell = (column: Column) => {
    const name = alias ? `${alias}.${quoteId(column.name)}` : quoteId(column.name);
    const form = forms.get(column.dataType);
    if (form === 'bytes') return `HEX(${name})`;
    if (form === 'ordinal') return `CAST(${name} AS UNSIGNED)`;
    return form === 'float' ? `${name} + 0e0` : name;
  };
  return columns.map(cell).join(', ');
}

function literal(column: Column, cell: string | null): string {
  if (cell === null) return 'NULL';
  switch (forms.get(column.dataType)) {
    case 'number':
    case 'ordinal':
      return cell.startsWith('0') ? cell.replace(/^0+(?=\d)/, '') : cell;
    case 'float':
      return floatLiteral(Number(cell));
    case 'temporal':
      return `'${cell}'`;
    case 'bytes':
      return bytesLiteral(column, cell);
    default:
      throw new Error(`${column.name} is of type ${column.dataType}, which cannot be part of a key`);
  }
}

/** The very text that the binlog gives for this row. Cells after the key's are ignored. */
export function keyFromRow(columns: Column[], row: (string | null)[]): Key {
  return columns.map((column, i) => literal(column, row[i] ?? null)).join(',');
}

/** A predicate, usable as an operand of AND, that finds exactly these keys through an index on the columns. */
export function keyInSql(columnsSql: string[], keys: Key[]): string {
  const whole = keys.filter((key) => !key.includes('NULL'));
  const terms = (whole.length === keys.length ? [] : keys.filter((key) => key.includes('NULL'))).map((key) =>
    key
      .split(',')
      .map((part, i) => `${columnsSql[i]} <=> ${part}`)
      .join(' AND '),
  );
  if (whole.length > 0) {
    const list = columnsSql.length === 1 ? whole.join(',') : `(${whole.join('),(')})`;
    terms.push(`(${columnsSql.join(', ')}) IN (${list})`);
  }
  return terms.length > 0 ? `(${terms.join(' OR ')})` : 'FALSE';
}

/** A shard key, which is an integer or a string, as the text protocol gives it in the column's own character set. */
export function keyPartBytes(column: Column, part: string): Buffer {
  const isString = forms.get(column.dataType) === 'bytes';
  return isString ? Buffer.from(part.slice(part.indexOf("'") + 1, -1), 'hex') : Buffer.from(part, 'latin1');
}
