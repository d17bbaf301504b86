export { checkServer } from './check-server.ts';
export { checkTable } from './check-table.ts';
export { fail, pass, warn } from './findings.ts';
export { grantStatements } from './grant-statements.ts';
export { findReplicas, hasReplicas, secondsBehind } from './replicas.ts';
export { heedsZone, resultKeepers, zonedResults } from './time-zone.ts';
