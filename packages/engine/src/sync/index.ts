export { type Checkpoint, followingFrom, past, rebased } from './checkpoint.ts';
export type { ColumnCopy, Flow, Numbering, Place } from './flow.ts';
export type { Follower, HeldStream, Positions } from './follower.ts';
export type { Host, Running } from './host.ts';
export { own } from './own.ts';
export { Redefined, type SourceDdl } from './follow/statements.ts';
export type { Interest, Tap } from './follow/tap.ts';
export { Stopped, Stream } from './stream.ts';
export { type Findings, Verifier, noFindings } from './verify/verify.ts';
