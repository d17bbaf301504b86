export interface Token {
  /** `quoted` is a quoted identifier. `unterminated` is a quote or comment that runs to the end of the text. */
  type: 'word' | 'quoted' | 'string' | 'number' | 'variable' | 'symbol' | 'unterminated';
  /** As written. */
  text: string;
  /** The text with its quotes and escapes resolved. */
  value: string;
  /** A word in upper case, or a symbol. Empty for the rest, so that nothing quoted can pass for a keyword. */
  keyword: string;
  start: number;
  end: number;
}

/** The server settings that change how a text is split into tokens. */
export interface Dialect {
  ansiQuotes?: boolean;
  noBackslashEscapes?: boolean;
  /** As in 80402. A versioned comment counts as code unless it asks for a later version. */
  version?: number;
  /** For pasted text: no-break and other Unicode spaces part words, where MySQL would take them for letters. */
  anySpace?: boolean;
}

export function dialectOf(sqlMode: string, version: number): Dialect {
  const modes = sqlMode.split(',');
  return {
    ansiQuotes: modes.includes('ANSI_QUOTES'),
    noBackslashEscapes: modes.includes('NO_BACKSLASH_ESCAPES'),
    version,
  };
}

const LATEST_VERSION = 99_998;
const BYTE_ORDER_MARK = 0xfeff;
const WORD = /[\w$\u0080-\uffff]+/y;
const WORD_BEFORE_ANY_SPACE = /(?:(?![\s\u200b])[\w$\u0080-\uffff]){1,4096}/y;
const ANY_SPACE = /[\s\u200b]/;
const FRACTION = /(?:\d+\.\d*|\.\d+)(?:e[+-]?\d+)?|\d+e[+-]?\d+/iy;
const INTEGER = /^(?:\d+|0x[\da-fA-F]+|0b[01]+)$/;
const VARIABLE = /@@?[\w$.\u0080-\uffff]*/y;
const SYMBOL = /<=>|->>|<<|>>|<=|>=|<>|!=|:=|\|\||&&|->|[^]/y;
const VERSION = /\d{6}(?=\s)|\d{5}/y;
const ESCAPES: Record<string, string> = {
  0: '\0',
  b: '\b',
  n: '\n',
  r: '\r',
  t: '\t',
  Z: '\x1a',
  '%': '\\%',
  _: '\\_',
};

/** Splits SQL as MySQL's lexer does, leaving out comments and white space. Never throws, and takes linear time. */
export function tokenize(sql: string, dialect: Dialect = {}): Token[] {
  const tokens: Token[] = [];
  let at = 0;
  let inVersionedComment = false;

  const match = (pattern: RegExp, from = at) => {
    pattern.lastIndex = from;
    return pattern.test(sql) ? sql.slice(from, pattern.lastIndex) : '';
  };
  const isWideSpace = (index: number) => dialect.anySpace === true && ANY_SPACE.test(sql.charAt(index));
  const push = (type: Token['type'], text: string, value = text, keyword = '') => {
    tokens.push({ type, text, value, keyword, start: at, end: at + text.length });
    at += text.length;
  };

  while (at < sql.length) {
    const code = sql.charCodeAt(at);
    const char = sql.charAt(at);
    if (code === 32 || (code >= 9 && code <= 13) || code === BYTE_ORDER_MARK || isWideSpace(at)) {
      at++;
    } else if (char === '#' || (sql.startsWith('--', at) && (!(sql.charCodeAt(at + 2) > 32) || isWideSpace(at + 2)))) {
      at = sql.indexOf('\n', at) + 1 || sql.length;
    } else if (inVersionedComment && sql.startsWith('*/', at)) {
      inVersionedComment = false;
      at += 2;
    } else if (sql.startsWith('/*', at)) {
      const version = sql[at + 2] === '!' ? match(VERSION, at + 3) : null;
      if (version !== null && Number(version) <= (dialect.version ?? LATEST_VERSION)) {
        inVersionedComment = true;
        at += 3 + version.length;
      } else {
        const end = commentEnd(sql, at + 2, version !== null);
        if (end < 0) push('unterminated', sql.slice(at));
        else at = end;
      }
    } else if (char === '`' || char === '"' || char === "'") {
      const isName = char === '`' || (char === '"' && dialect.ansiQuotes === true);
      const escapes = !isName && !dialect.noBackslashEscapes;
      const end = quoteEnd(sql, at, escapes);
      if (end < 0) push('unterminated', sql.slice(at));
      else push(isName ? 'quoted' : 'string', sql.slice(at, end), unquote(sql.slice(at + 1, end - 1), char, escapes));
    } else if (char === '@') {
      push('variable', match(VARIABLE));
    } else {
      // In `shop.2024_orders` the dot and the digits belong to a name, not to a number.
      const last = tokens.at(-1);
      const touches = last?.end === at;
      const qualified = touches && last.keyword === '.';
      const qualifying = touches && char === '.' && (last.type === 'word' || last.type === 'quoted');
      const fraction = code <= 57 && !qualified && !qualifying ? match(FRACTION) : '';
      const word = fraction || match(dialect.anySpace ? WORD_BEFORE_ANY_SPACE : WORD);
      if (fraction || (code <= 57 && !qualified && INTEGER.test(word))) push('number', word);
      else if (word) push('word', word, word, word.toUpperCase());
      else {
        const symbol = match(SYMBOL);
        push('symbol', symbol, symbol, symbol);
      }
    }
  }
  if (inVersionedComment && tokens.at(-1)?.type !== 'unterminated') push('unterminated', '');
  return tokens;
}

/** A versioned comment that is skipped may hold plain comments; a plain comment ends at the first closing mark. */
function commentEnd(sql: string, from: number, nests: boolean): number {
  for (let at = from; at < sql.length; at++) {
    if (sql[at] === '*' && sql[at + 1] === '/') return at + 2;
    if (nests && sql[at] === '/' && sql[at + 1] === '*') {
      const end = commentEnd(sql, at + 2, false);
      if (end < 0) break;
      at = end - 1;
    }
  }
  return -1;
}

/** Where the quoted text that opens at `start` ends, or -1 if it never does. */
export function quoteEnd(sql: string, start: number, escapes: boolean): number {
  const quote = sql.charCodeAt(start);
  for (let at = start + 1; at < sql.length; at++) {
    const code = sql.charCodeAt(at);
    if (code === 92 && escapes) at++;
    else if (code === quote && sql.charCodeAt(++at) !== quote) return at;
  }
  return -1;
}

function unquote(body: string, quote: string, escapes: boolean): string {
  if (!escapes || !body.includes('\\')) return body.replaceAll(quote + quote, quote);
  const pattern = quote === "'" ? /\\([^])|''/g : /\\([^])|""/g;
  return body.replace(pattern, (_, escaped?: string) =>
    escaped === undefined ? quote : (ESCAPES[escaped] ?? escaped),
  );
}

/** The tokens as SQL without comments, so that the server is sent nothing but what was inspected. */
export function renderTokens(tokens: Token[]): string {
  return tokens
    .map((token, index) => {
      const last = tokens[index - 1];
      // Two minus signs and a space would start a comment.
      const touches = !last || (last.end === token.start && !(last.keyword === '-' && token.keyword === '-'));
      return touches ? token.text : ` ${token.text}`;
    })
    .join('');
}
