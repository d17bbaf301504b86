export { parseCreateTable, type TableDefinition, type TableItem } from './create-table.ts';
export { Cursor, isName } from './cursor.ts';
export { splitStatements, splitTokens } from './split.ts';
export { type StatementEffect, statementEffect } from './statement-effect.ts';
export { type Dialect, dialectOf, quoteEnd, renderTokens, type Token, tokenize } from './tokenize.ts';
