export { readForeignKeys } from './foreign-keys.ts';
export { listTables, readAutoIncrements, readTables, showCreateTable } from './read-tables.ts';
export { rowKey } from './row-key.ts';
export { readEvents, readRoutines, readViews } from './stored-objects.ts';
export type * from './table.ts';
export { createTriggerSql, readTriggers, type Trigger } from './triggers.ts';
