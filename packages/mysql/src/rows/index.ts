export { castSql, columnTypeSql, displaySql } from './column-sql.ts';
export { rowHashSql } from './row-hash.ts';
export { encodingOf, hasSurrogatesSql, hexHasSurrogates, surrogatesSql } from './surrogates.ts';
export { transferRows } from './transfer-rows.ts';
