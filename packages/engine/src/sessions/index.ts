export type { Fleet } from './fleet.ts';
export { processList } from './process-list.ts';
export { Restart, type Sessions } from './sessions.ts';
export { watchedFleet } from './watchdog.ts';
