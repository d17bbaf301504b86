export { keyspaceId } from './keyspace-id.ts';
export { checkCover, rangesOverlap, sameSpan, shardPicker } from './ranges.ts';
export { shardKeyRefusal } from './shard-key.ts';
