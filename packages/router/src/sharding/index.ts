export { parseColumns, type TableColumn } from './columns.ts';
export type { KeyedTable } from './keyed-table.ts';
export { Merge } from './merge.ts';
export { plan } from './plan.ts';
export type { Scatter } from './scatter.ts';
export { chosenId } from './writes.ts';
