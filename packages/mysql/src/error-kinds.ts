import { CANNOT_CONNECT, CONNECTION_LOST, errno } from './connection/errors.ts';

/** MySQL's error numbers, by what they mean to a caller. */
const numbers = {
  /** Bytes that are no text in a column's charset. */
  'bad-text': [1366, 3854],
  deadlock: [1213],
  /** To a database, a table, a column, an operation or a routine. */
  denied: [1044, 1142, 1143, 1227, 1370],
  disconnected: [CANNOT_CONNECT, CONNECTION_LOST],
  'disk-full': [1021, 1114],
  duplicate: [1062],
  interrupted: [1317],
  'lock-wait-timeout': [1205],
  'no-such-column': [1054],
  'no-such-connection': [1094],
  'no-such-index': [1176],
  /** The table is missing, or its whole database. */
  'no-such-table': [1049, 1146],
  'not-own-connection': [1095],
  'out-of-connections': [1040, 1203, 1226],
  'read-only': [1290, 1792, 1836],
  'table-exists': [1050],
};
export type ErrorKind = keyof typeof numbers;

export const isError = (error: unknown, ...kinds: ErrorKind[]): boolean =>
  kinds.some((kind) => numbers[kind].includes(errno(error) ?? 0));

/** For `catch`: gives `fallback` in place of these errors, and passes others on. */
export function ifError<T>(kinds: ErrorKind[], fallback: T): (error: unknown) => T {
  return (error) => {
    if (isError(error, ...kinds)) return fallback;
    throw error;
  };
}
