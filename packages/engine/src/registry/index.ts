export { checkDatabases, isOurs } from './keyspaces.ts';
export { cleanUpLeftovers, listLeftovers } from './leftovers.ts';
export { Registry } from './registry.ts';
export { browseTable, browseTables } from './schema-browser.ts';
export { previewSpread } from './spread.ts';
