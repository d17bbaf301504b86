import type { TableName } from '../catalog/table.ts';

export function quoteId(name: string): string {
  return `\`${name.replaceAll('`', '``')}\``;
}

export function quoteTable({ database, table }: TableName): string {
  return `${quoteId(database)}.${quoteId(table)}`;
}

/** Quotes are doubled, not escaped, so that text cannot end its literal even under NO_BACKSLASH_ESCAPES. */
export function quoteText(text: string): string {
  return `'${text.replaceAll('\\', '\\\\').replaceAll("'", "''").replaceAll('\0', '\\0')}'`;
}
