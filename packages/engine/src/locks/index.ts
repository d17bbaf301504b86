export { describeBlockers } from './describe.ts';
export { findBlockers } from './find-blockers.ts';
export { showsMetadataLocks } from './holders.ts';
export { killBlockers } from './kill-blockers.ts';
export { ownConnections } from './own-connections.ts';
export { underDdlLock } from './under-ddl-lock.ts';
export { within } from './within.ts';
