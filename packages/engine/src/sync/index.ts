export type { ColumnCopy, Flow, Place } from './flow.ts';
export type { Follower, HeldStream, Positions } from './follower.ts';
export { own } from './own.ts';
