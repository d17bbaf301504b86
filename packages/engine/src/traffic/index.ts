export { abandon } from './abandon.ts';
export { FenceRow } from './fence.ts';
export { type Guard, nameFor, TableTriggers, type TriggerChange, triggerText } from './guards.ts';
export { blockStarts, largestId } from './id-blocks.ts';
export { trafficPoints } from './points.ts';
export type { Journal, PausePorts, Ports } from './ports.ts';
export { otherSide, recover, switchReads, switchWrites } from './protocol.ts';
export { Stopwatch } from './stopwatch.ts';
