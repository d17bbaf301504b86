import { Cursor } from './cursor.ts';
import { splitTokens } from './split.ts';
import { type Token, tokenize } from './tokenize.ts';

export interface TableItem {
  kind: 'column' | 'primary' | 'unique' | 'key' | 'fulltext' | 'spatial' | 'foreign' | 'check';
  name: string;
  sql: string;
}

export interface TableDefinition {
  items: TableItem[];
  /** Everything after the closing parenthesis, partitioning included. */
  options: string;
}

const INDEX_KINDS = { UNIQUE: 'unique', FULLTEXT: 'fulltext', SPATIAL: 'spatial' } as const;

/** Takes apart what SHOW CREATE TABLE prints. Each part keeps its exact text, versioned comments included. */
export function parseCreateTable(text: string): TableDefinition {
  const cursor = new Cursor(tokenize(text));
  while (!cursor.done && cursor.keyword !== '(') cursor.position++;
  const first = cursor.position;
  const body = cursor.group();
  if (!body) throw new Error(`Not a table definition: ${text.slice(0, 80)}`);

  let separator = first;
  const items = splitTokens(body, ',').map((tokens) => {
    const start = cursor.tokens[separator]?.end;
    separator += tokens.length + 1;
    return { ...identify(tokens), sql: text.slice(start, cursor.tokens[separator]?.start).trim() };
  });
  return { items, options: text.slice(cursor.tokens[separator]?.end).trim() };
}

function identify(tokens: Token[]): Omit<TableItem, 'sql'> {
  const cursor = new Cursor(tokens);
  const named = (kind: TableItem['kind']) => ({ kind, name: cursor.name() ?? '' });
  if (cursor.take('PRIMARY')) return { kind: 'primary', name: 'PRIMARY' };
  if (cursor.take('KEY')) return named('key');
  for (const [keyword, kind] of Object.entries(INDEX_KINDS)) if (cursor.take(keyword, 'KEY')) return named(kind);
  if (!cursor.take('CONSTRAINT')) return named('column');
  const name = cursor.name() ?? '';
  return { kind: cursor.take('FOREIGN') ? 'foreign' : 'check', name };
}
