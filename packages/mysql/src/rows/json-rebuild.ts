import { Problem } from '@railswitch/contract';

/** Where a value lies in the document's text. */
interface Node {
  start: number;
  end: number;
  children: { key: Node | undefined; value: Node }[];
  parent: Node | undefined;
  /** Set on a scalar that needs typed SQL, and on the containers around it. */
  typed?: string;
}

export interface JsonWriter {
  sql(text: string): void;
  /** A string literal of JSON text. */
  json(bytes: Buffer): void;
  binary(bytes: Buffer): void;
}

function tokenEnd(text: string, start: number): number {
  let at = start + 1;
  if (text[start] !== '"') while (at < text.length && !',]}'.includes(text[at]!)) at++;
  else while (at < text.length && text[at++] !== '"') if (text[at - 1] === '\\') at++;
  return at;
}

/** Reads the text that MySQL prints, in which `, ` and `: ` are the only spaces outside strings. */
function parse(text: string, start: number, parent?: Node): Node {
  const node: Node = { start, end: start, children: [], parent };
  const closer = text[start] === '{' ? '}' : text[start] === '[' ? ']' : undefined;
  if (!closer) return Object.assign(node, { end: tokenEnd(text, start) });
  let at = start + 1;
  while (at < text.length && text[at] !== closer) {
    const key = closer === '}' ? parse(text, at) : undefined;
    const value = parse(text, key ? key.end + 2 : at, node);
    node.children.push({ key, value });
    at = value.end + (text[value.end] === ',' ? 2 : 0);
  }
  return Object.assign(node, { end: at + 1 });
}

/** Numbers the nodes as `lostTypesSql` does, and marks those that it listed. */
function mark(root: Node, lostTypes: string): void {
  const numbered: Record<string, Node[]> = { r: [root], m: [], e: [] };
  const visit = ({ children }: Node) => {
    for (const { key, value } of children) numbered[key ? 'm' : 'e']!.push(value);
    for (const { value } of children) visit(value);
  };
  visit(root);
  for (const entry of lostTypes.split(',')) {
    const [place = '', type] = entry.split(':');
    const leaf = numbered[place.charAt(0)]?.[Number(place.slice(1)) - 1];
    if (!leaf || leaf.children.length > 0) throw unsupported(entry);
    for (let node: Node | undefined = leaf; node && !node.typed; node = node.parent) node.typed = type;
  }
}

function unsupported(what: string): Problem {
  const remedy = 'Store it in the document as a string or a number.';
  return new Problem(
    'rows-rejected',
    `A JSON document holds a value that cannot be copied exactly (${what}). ${remedy}`,
  );
}

const NUMBER = /^-?[\d.]+(e[-+]?\d+)?$/;
const TEMPORAL = /^"[-\d :.]+"$/;
const OPAQUE = /^"base64:type(\d+):(.*)"$/s;

const NUMBERS: Record<string, (digits: string) => string> = {
  INTEGER: (digits) => `CAST(${digits} AS SIGNED)`,
  'UNSIGNED INTEGER': (digits) => `CAST(${digits} AS UNSIGNED)`,
  DOUBLE: (digits) => (digits.includes('e') ? digits : `${digits}e0`),
  DECIMAL: (digits) => (digits.includes('.') ? digits : `${digits}.`),
};

const BLOBS: Record<string, string> = { 249: 'TINYBLOB', 250: 'MEDIUMBLOB', 251: 'LONGBLOB', 252: 'BLOB' };

/** No cast gives these types, but a column of JSON_TABLE can have any. */
function throughColumn(out: JsonWriter, type: string, value: () => void): void {
  out.sql(`(SELECT JSON_EXTRACT(JSON_ARRAY(v), '$[0]') FROM JSON_TABLE(JSON_ARRAY(`);
  value();
  out.sql(`), '$[0]' COLUMNS (v ${type} PATH '$' ERROR ON ERROR)) AS t)`);
}

function writeOpaque(out: JsonWriter, code: string, bytes: Buffer): void {
  if (code === '15') return out.binary(bytes);
  const blob = code === '254' ? `BINARY(${bytes.length})` : BLOBS[code];
  if (blob) return throughColumn(out, blob, () => out.binary(bytes));
  if (code === '13') return throughColumn(out, 'YEAR', () => out.sql(String(Number(bytes.toString()))));
  if (code !== '16') throw unsupported(`MySQL type ${code}`);
  throughColumn(out, `BIT(${bytes.length * 8})`, () => out.sql(`CAST(X'${bytes.toString('hex')}' AS UNSIGNED)`));
}

/** Up to 8.4, MySQL turns every 32 hours into 24 when it stores a time in a document. This finds out, and offsets it. */
function timeSql(literal: string): string {
  const raised = literal.replace(/\d+/, (hours) => String(Number(hours) + 8 * Math.ceil((Number(hours) - 31) / 24)));
  const exact = `JSON_UNQUOTE(CAST(TIME'33:00:00' AS JSON)) LIKE '33%'`;
  return `CAST(${Number(/\d+/.exec(literal)) < 32 ? literal : `IF(${exact}, ${literal}, ${raised})`} AS TIME(6))`;
}

function writeScalar(out: JsonWriter, type: string, token: string): void {
  const number = NUMBERS[type];
  if (number && NUMBER.test(token)) return out.sql(number(token));
  if (/DATE|TIME/.test(type) && TEMPORAL.test(token)) {
    const literal = `'${token.slice(1, -1)}'`;
    if (type === 'TIMESTAMP') return throughColumn(out, 'TIMESTAMP(6)', () => out.sql(literal));
    if (type === 'TIME') return out.sql(timeSql(literal));
    return out.sql(`CAST(${literal} AS ${type === 'DATE' ? 'DATE' : 'DATETIME(6)'})`);
  }
  const [, code, base64 = ''] = OPAQUE.exec(token) ?? [];
  if (!code) throw unsupported(type);
  writeOpaque(out, code, Buffer.from(base64.replaceAll('\\n', ''), 'base64'));
}

/** Writes SQL that builds the very document that the source has. Parts that survive as text stay text. */
export function rebuildJson(document: Buffer, lostTypes: string, out: JsonWriter): void {
  // One character a byte, so that offsets are the buffer's.
  const text = document.toString('latin1');
  const wrapped = (before: string, { start, end }: Node, after: string) => {
    out.sql(before);
    out.json(document.subarray(start, end));
    out.sql(after);
  };
  const write = (node: Node) => {
    if (!node.typed) return wrapped('CAST(', node, ' AS JSON)');
    if (node.children.length === 0) return writeScalar(out, node.typed, text.slice(node.start, node.end));
    out.sql(text[node.start] === '{' ? 'JSON_OBJECT(' : 'JSON_ARRAY(');
    node.children.forEach(({ key, value }, index) => {
      if (index > 0) out.sql(',');
      if (key) wrapped('JSON_UNQUOTE(', key, '),');
      write(value);
    });
    out.sql(')');
  };
  const root = parse(text, 0);
  mark(root, lostTypes);
  out.sql('JSON_EXTRACT(JSON_ARRAY(');
  write(root);
  out.sql(`),'$[0]')`);
}
