export { copyStore } from './copy-store.ts';
export type { Schema } from './schema.ts';
export { insertNew, isDuplicate, openStore, type Store } from './store.ts';
