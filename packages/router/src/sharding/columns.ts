import type { Cell, Value } from '../protocol/index.ts';

/** A table's column, from SHOW FULL COLUMNS. */
export interface TableColumn {
  name: string;
  /** Without its length or attributes: `int`, `varchar`. */
  type: string;
  length: number;
  unsigned: boolean;
  collation: string | undefined;
  /** Whether a unique key consists of it alone. */
  unique: boolean;
  autoIncrement: boolean;
  invisible: boolean;
}

export function parseColumns(rows: Cell[][]): TableColumn[] {
  const described = rows.map((cells) => cells.map((cell) => cell?.toString()));
  const primaryParts = described.filter(([, , , , key]) => key === 'PRI').length;
  return described.map(([name = '', fullType = '', collation, , key, , extra = '']) => {
    const [, type = '', length = 'Infinity'] = /^(\w+)(?:\((\d+)\))?/.exec(fullType) ?? [];
    return {
      name,
      type,
      length: Number(length),
      unsigned: fullType.includes(' unsigned'),
      collation,
      unique: key === 'UNI' || (key === 'PRI' && primaryParts === 1),
      autoIncrement: extra.includes('auto_increment'),
      invisible: extra.includes('INVISIBLE'),
    };
  });
}

const integerBits = new Map(Object.entries({ tinyint: 8, smallint: 16, mediumint: 24, int: 32, bigint: 64 }));

export const isInteger = ({ type }: TableColumn) => integerBits.has(type);

export interface KeyUse {
  /** Whether the value is to be stored, not compared. */
  stored: boolean;
  /** Whether the client's text is UTF-8. */
  utf8: boolean;
}

/**
 * The bytes that a sharding function takes for a value in a column. Gives nothing where MySQL would convert the value
 * by rules of its own: `name = 5` also finds '05', and a number out of range may be stored as another.
 */
export function keyBytes(column: TableColumn, given: Value, { stored, utf8 }: KeyUse): Buffer | undefined {
  if (!('value' in given)) return undefined;
  const bits = integerBits.get(column.type);
  if (bits !== undefined) {
    const text = given.value.toString();
    if ('hexadecimal' in given || !/^[+-]?\d{1,20}$/.test(text)) return undefined;
    const number = BigInt(text);
    const fits = number === (column.unsigned ? BigInt.asUintN(bits, number) : BigInt.asIntN(bits, number));
    return fits || !stored ? Buffer.from(String(number)) : undefined;
  }
  if (given.kind === 'integer' && !stored) return undefined;
  const bytes = given.kind === 'integer' ? Buffer.from(String(given.value)) : given.value;
  if (column.collation !== undefined) {
    if (given.kind === 'text' && !utf8 && bytes.some((byte) => byte > 127)) return undefined;
    const characters = bytes.reduce((sum, byte) => sum + Number((byte & 0xc0) !== 0x80), 0);
    return characters <= column.length || !stored ? bytes : undefined;
  }
  if (bytes.length > column.length) return stored ? undefined : bytes;
  return column.type === 'binary' ? Buffer.concat([bytes], column.length) : bytes;
}
