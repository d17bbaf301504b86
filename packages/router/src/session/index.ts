export type { Context } from './context.ts';
export { Session } from './session.ts';
