export { castSql, columnTypeSql, displaySql } from './column-sql.ts';
export { NotLoaded } from './load-data.ts';
export { rowHashSql } from './row-hash.ts';
export { encodingOf, hasSurrogatesSql, hexHasSurrogates, surrogatesSql } from './surrogates.ts';
export { transferRows } from './transfer-rows.ts';
