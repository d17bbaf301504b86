export { type Credentials, dial } from './dial.ts';
export { type Exchange, Link, LinkLost } from './link.ts';
export { type Pace, type ResultReader, resultSink, type Sink } from './sinks.ts';
export { Variables } from './variables.ts';
