export { isBinary, isFloat, isInteger, isText, isZerofill, sizes } from './column-types.ts';
export { readForeignKeys } from './foreign-keys.ts';
export { sameName } from './names.ts';
export { listTables, readAutoIncrements, readPartitions, readTables, showCreateTable } from './read-tables.ts';
export { rowKey } from './row-key.ts';
export { readEvents, readRoutines } from './stored-objects.ts';
export { readTableId, type TableId } from './table-id.ts';
export type * from './table.ts';
export { createTriggerSql, readTriggers, type Trigger } from './triggers.ts';
