export type { Credentials } from './dial.ts';
export { Dialer } from './dialer.ts';
export { type Exchange, Link, LinkLost } from './link.ts';
export { type Pace, resultSink, type Sink } from './sinks.ts';
export { Variables } from './variables.ts';
