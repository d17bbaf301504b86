import type { Column } from './table.ts';

export const isInteger = ({ dataType }: Column) => /^(tiny|small|medium|big)?int$/.test(dataType);
export const isZerofill = ({ columnType }: Column) => columnType.endsWith(' zerofill');
export const isFloat = ({ dataType }: Column) => dataType === 'float' || dataType === 'double';
export const isTemporal = ({ dataType }: Column) => /^(date|time|datetime|timestamp)$/.test(dataType);
export const isBinary = ({ dataType }: Column) => /^(var)?binary$|blob$/.test(dataType);
export const isText = ({ dataType }: Column) => /char$|text$/.test(dataType);

/** The numbers in `decimal(9,2)`, `binary(16)` or `time(3)`. */
export function sizes({ columnType }: Column): number[] {
  return /^\w+\(([\d,]+)\)/.exec(columnType)?.[1]?.split(',').map(Number) ?? [];
}

/** The members of an ENUM or SET, each as an SQL literal. */
export function labels({ columnType }: Column): string[] {
  return columnType.match(/x?'(?:[^'\\]|''|\\.)*'/gs) ?? [];
}

/** MySQL copies a SET from column to column as text, which loses an empty member. */
export const hasEmptyMember = (column: Column) => column.dataType === 'set' && labels(column).includes("''");
