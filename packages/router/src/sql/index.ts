export { type Edit, rewrite } from './rewrite.ts';
export { analyse, type Kind, type Statement, Statements } from './statement.ts';
export type { TableRef } from './tables.ts';
export { readTemplate, type Template } from './template.ts';
export { characterSetVariables, lastInsertId } from './variables.ts';
