export { headroomWarning } from './headroom.ts';
export { Throttle } from './throttle.ts';
