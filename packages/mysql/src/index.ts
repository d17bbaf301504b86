export * from './binlog/index.ts';
export * from './catalog/index.ts';
export * from './connection/index.ts';
export * from './rows/index.ts';
export * from './sharding/index.ts';
export * from './sql/index.ts';
export { type ErrorKind, ifError, isError } from './error-kinds.ts';
export { groupBy, inBatches } from './lists.ts';
