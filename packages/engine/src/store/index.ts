export { copyStore } from './copy-store.ts';
export type { Schema } from './schema.ts';
export { insertNew, openStore, type Store } from './store.ts';
