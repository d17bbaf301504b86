export * from './access/index.ts';
export { Engine } from './engine.ts';
export * from './registry/index.ts';
export { type Store, copyStore, insertNew } from './store/index.ts';
export { schemaChangePoints } from './schema-change/index.ts';
export { trafficPoints } from './traffic/index.ts';
