export { abandon } from './abandon.ts';
export { FenceRow } from './fence.ts';
export { type Guard, nameFor, TableTriggers, triggerText } from './guards.ts';
export { blockStarts, largestId } from './id-blocks.ts';
export { trafficPoints } from './points.ts';
export type { PausePorts, Ports } from './ports.ts';
export { otherSide, recover, switchReads, switchWrites } from './protocol.ts';
