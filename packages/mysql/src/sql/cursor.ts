import type { TableName } from '../catalog/index.ts';
import type { Token } from './tokenize.ts';

/** Reads tokens from left to right. A method that does not find what it looks for leaves the position alone. */
export class Cursor {
  readonly tokens: Token[];
  position = 0;

  constructor(tokens: Token[]) {
    this.tokens = tokens;
  }

  get done(): boolean {
    return this.position >= this.tokens.length;
  }

  get keyword(): string {
    return this.tokens[this.position]?.keyword ?? '';
  }

  /** Takes these keywords if they come next, in this order. */
  take(...keywords: string[]): boolean {
    const found = keywords.every((keyword, index) => this.tokens[this.position + index]?.keyword === keyword);
    if (found) this.position += keywords.length;
    return found;
  }

  takeAny(...keywords: string[]): boolean {
    return keywords.some((keyword) => this.take(keyword));
  }

  /** Moves past the next place where these keywords stand as keywords, not as the last part of a name. */
  seek(...keywords: string[]): boolean {
    const from = this.position;
    for (; !this.done; this.position++) {
      if (this.tokens[this.position - 1]?.keyword !== '.' && this.take(...keywords)) return true;
    }
    this.position = from;
    return false;
  }

  /** Where only a name can stand, double quotes mean one whatever the dialect. */
  name(): string | null {
    const token = this.tokens[this.position];
    if (!token || !isName(token)) return null;
    this.position++;
    return token.value;
  }

  tableName(defaultDatabase: string): TableName | null {
    const from = this.position;
    const first = this.name();
    const qualified = this.take('.');
    const table = qualified ? this.name() : first;
    if (table !== null) return { database: qualified ? (first ?? defaultDatabase) : defaultDatabase, table };
    this.position = from;
    return null;
  }

  /** Takes a pair of parentheses and gives what is between them. */
  group(): Token[] | null {
    if (this.keyword !== '(') return null;
    for (let end = this.position, depth = 0; end < this.tokens.length; end++) {
      const keyword = this.tokens[end]?.keyword;
      if (keyword === '(') depth++;
      else if (keyword === ')' && --depth === 0) {
        const inside = this.tokens.slice(this.position + 1, end);
        this.position = end + 1;
        return inside;
      }
    }
    return null;
  }

  rest(): Token[] {
    return this.tokens.slice(this.position);
  }
}

export function isName(token: Token): boolean {
  return token.type === 'word' || token.type === 'quoted' || (token.type === 'string' && token.text.startsWith('"'));
}
