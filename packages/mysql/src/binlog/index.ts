export type { Change, Operation, Watch } from './change.ts';
export { isKnownType } from './field.ts';
export { type Gtid, GtidSet } from './gtid-set.ts';
export { BinlogHub } from './hub.ts';
export { type Key, keyFromRow, keyInSql, keyPartBytes, keySelectSql, lastOrdinal, ordinalsInSql } from './key.ts';
export { binlogEnd, type BinlogPosition, binlogStatusSql, executedGtids } from './position.ts';
export type { Subscription } from './subscriber.ts';
