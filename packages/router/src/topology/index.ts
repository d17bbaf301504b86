export { Atlas, type Layout, nameOf, type ServedShard, type Target } from './atlas.ts';
export { Health } from './health.ts';
export { type Claim, Holds, type Work } from './holds.ts';
export { Joins } from './joins.ts';
export { busiest, meterKey, Meters } from './meters.ts';
export { findRoute, type Route, unknownKeyspace } from './route.ts';
