export * from './access/index.ts';
export { Engine } from './engine.ts';
export * from './registry/index.ts';
export { type Store, copyStore, insertNew } from './store/index.ts';
