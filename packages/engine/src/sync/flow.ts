import type { ShardKey } from '@railswitch/contract';
import type { Column, Table, TableName } from '@railswitch/mysql';

/** One physical table: a logical table's part on one shard. */
export interface Place extends TableName {
  server: string;
  range: string;
  /** Narrows reading to one partition. */
  partition?: string;
}

/** How one target column gets its value. Generated columns and those left to their default are not listed. */
export interface ColumnCopy {
  target: Column;
  /** The source column that it carries on, or null for a constant. Only columns with a source are verified. */
  source: Column | null;
  /** SQL over the source row (aliased `s`) in place of the plain source column. Flows within one server only. */
  expression?: string;
}

/** SQL for rows that must be given a number before they are written. `from` is `FROM … s`, a source's rows. */
export interface Numbering {
  /** The source's partitions, if it has any, in the order in which their rows are numbered. */
  partitions: string[];
  /** Statements that number those of the rows that have no number yet. They run for one selection at a time. */
  assign(from: string): string[];
  /** Narrows `from` to the rows that have one. Any other has come since, and the binlog will name it. */
  numbered(from: string): string;
}

/** One logical table on its way from its sources to its targets. A kind's plan is a list of these. */
export interface Flow {
  /** Stable for the workflow's life: checkpoints are filed under it. */
  id: string;
  /** The table's name as users know it. Flows that share it are shown together. */
  name: string;
  sources: Place[];
  targets: Place[];
  /** The source's definition. Its `rowKey` identifies rows; a table without one is synced whole. */
  table: Table;
  /** The targets' definition, but for helper columns and indexes that are yet to be built. */
  targetTable: Pick<Table, 'columns' | 'indexes'>;
  columns: ColumnCopy[];
  /** Generated columns that both sides store. Nothing writes them, but they are verified. */
  computed?: Column[];
  /**
   * The target columns that hold the source's row key, part by part, with the same values, equality and order, and
   * with an index. By default they have the source's names.
   */
  targetKey?: string[];
  /** What spreads rows over several sources. */
  sourceShardKey?: ShardKey;
  /** What spreads rows over several targets. Without it, every target gets every row. */
  targetShardKey?: ShardKey;
  /** Session variables and SQL for their values, under which rows are written as MySQL's ALTER would. Within one server only. */
  variables?: Record<string, string>;
  /**
   * Target columns that the source lacks and whose values must outlive a rewrite of their row. They are saved in
   * `stash`, an existing table with the target key as its primary key and these columns. Within one server only.
   */
  kept?: { stash: TableName; columns: string[] };
  /** Within one server only. */
  numbering?: Numbering;
}

/** The columns that verification compares. */
export const comparedColumns = ({ columns, computed = [] }: Flow): ColumnCopy[] => [
  ...columns.filter(({ source }) => source !== null),
  ...computed.map((column) => ({ source: column, target: column })),
];
