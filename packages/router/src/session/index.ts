export type { Context, Interruption, Kill, Shared } from './context.ts';
export { interrupt } from './kill.ts';
export { Session } from './session.ts';
