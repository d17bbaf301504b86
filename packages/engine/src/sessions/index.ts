export type { Fleet } from './fleet.ts';
export { Restart, type Sessions } from './sessions.ts';
export { watchedFleet } from './watchdog.ts';
