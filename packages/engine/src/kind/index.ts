export { catchUp } from './catch-up.ts';
export type * from './kind.ts';
export { Stopwatch } from './stopwatch.ts';
