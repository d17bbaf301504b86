import { type Cursor, renderTokens, type Token } from '@railswitch/mysql';

const PARTITION_COMMANDS = [
  'DROP',
  'TRUNCATE',
  'EXCHANGE',
  'DISCARD',
  'IMPORT',
  'ANALYZE',
  'CHECK',
  'OPTIMIZE',
  'REPAIR',
];

export const notADefinition = (tokens: Token[]): string =>
  `${renderTokens(tokens.slice(0, 2))} works on a table's rows or files, not on its definition. Run it in MySQL itself.`;

/** The value of the option at the cursor, whose equals sign may be left out. */
export function optionValue({ tokens, position }: Cursor): Token | undefined {
  return tokens[position + (tokens[position + 1]?.keyword === '=' ? 2 : 1)];
}

/** Why what stands at the cursor has no place in a table's definition, if it has none. */
export function refusal(cursor: Cursor, depth: number): string | null {
  const { tokens, position, keyword } = cursor;
  const [previous = '', next = '', third = ''] = [-1, 1, 2].map((offset) => tokens[position + offset]?.keyword);
  if (['CREATE', 'ALTER', 'DROP'].includes(keyword) && next === 'TABLE')
    return 'a semicolon is missing between two statements.';
  if (keyword === 'RENAME' && !['COLUMN', 'INDEX', 'KEY'].includes(next)) {
    return 'a schema change cannot rename a table. Run RENAME TABLE in MySQL, where it is instant.';
  }
  if (PARTITION_COMMANDS.includes(keyword) && next === 'PARTITION' && third !== 'BY')
    return notADefinition(tokens.slice(position));
  const pair = `${keyword} ${next}`;
  if (['SELECT', 'UNION', 'TABLE'].includes(keyword) || pair === 'VALUES ROW' || pair === 'START TRANSACTION') {
    return `a schema change cannot fill a table from a query or another table. Remove the ${keyword}.`;
  }
  const leaves =
    keyword === 'CONNECTION' ? depth === 0 : keyword === 'DIRECTORY' && ['DATA', 'INDEX'].includes(previous);
  return leaves && optionValue(cursor)?.type === 'string'
    ? `the ${keyword} option would keep data outside the keyspace. Remove it.`
    : null;
}
