import type { Column, Table } from '../catalog/table.ts';
import type { Gtid } from './gtid-set.ts';
import type { Key } from './key.ts';

/** Asks for the values that `columns` have before and after each change of a table's rows. */
export interface Watch {
  table: Table;
  columns: Column[];
  /** Skips updates that leave these columns equal. */
  onlyWhenChanged?: boolean;
}

export type Operation = 'insert' | 'update' | 'delete';

export type RowChange =
  /** One row event's worth. A watch without columns gets one empty key. */
  | { type: 'keys'; gtid: Gtid; watch: Watch; operation: Operation; keys: Key[] }
  /** Row images that lack some watched column, as under `binlog_row_image=MINIMAL`. */
  | { type: 'partial'; gtid: Gtid; watch: Watch; operation: Operation; keys: (string | undefined)[][] }
  /** The table's layout in the log is not the watch's. */
  | { type: 'unreadable'; gtid: Gtid; watch: Watch };

export type StatementChange =
  /** DDL or statement-format DML, on any table. */
  | { type: 'statement'; gtid: Gtid; database: string; sql: string }
  /** `xa-prepare` follows its transaction's keys, which are not visible until the `xa-end` with the same xid. */
  | { type: 'xa-prepare' | 'xa-end'; gtid: Gtid; xid: string };

export type Change = RowChange | StatementChange;
