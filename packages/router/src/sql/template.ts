import { type Dialect, quoteEnd } from '@railswitch/mysql';
import { refusal } from '../protocol/index.ts';

/** One statement, parted into what recurs and what varies, so that each shape is tokenized once. */
export interface Template {
  /** As the client wrote it, in wire text. */
  sql: string;
  /** With `?` for each number, string and parameter, and without plain comments. */
  shape: string;
  /** What each `?` of the shape stands for, as written. */
  slots: string[];
  /** Where the next statement starts, or -1. */
  next: number;
}

const isDigit = (code: number) => code >= 48 && code <= 57;
const isWord = (code: number) =>
  (code >= 97 && code <= 122) ||
  (code >= 65 && code <= 90) ||
  isDigit(code) ||
  code === 95 ||
  code === 36 ||
  code >= 128;

const number = /0x[\da-fA-F]+|\d+(?:\.\d*)?(?:[eE][+-]?\d+)?/y;
/** A comment that holds code, unless it names a version that no server has. */
const codeComment = /\/\*!(?!99999|\d{6}\s)\d*/y;
/** The semicolons in a stored program's body end no statement. */
const storedProgram =
  /^[\s/*!\d]*(?:CREATE|ALTER)[\s/*!\d]+(?:DEFINER\s*=\s*\S+\s[\s/*!\d]*)?(?:PROCEDURE|FUNCTION|TRIGGER|EVENT)\b/i;
/** Each costs memory and time that all other clients wait for. */
const maxValues = 2_000_000;

function matchEnd(pattern: RegExp, sql: string, at: number): number {
  pattern.lastIndex = at;
  return pattern.test(sql) ? pattern.lastIndex : at;
}

function afterQuote(sql: string, start: number, escapes: boolean): number {
  const end = quoteEnd(sql, start, escapes);
  return end < 0 ? sql.length : end;
}

/** Gives `at` where no plain comment starts. */
function commentEnd(sql: string, at: number): number {
  if (sql[at] === '#' || (sql.startsWith('--', at) && !(sql.charCodeAt(at + 2) > 32))) {
    return sql.indexOf('\n', at) + 1 || sql.length;
  }
  if (!sql.startsWith('/*', at) || matchEnd(codeComment, sql, at) > at) return at;
  const close = sql.indexOf('*/', at + 2);
  return close < 0 ? sql.length : close + 2;
}

function nextStatement(sql: string, from: number): number {
  for (let at = from; at < sql.length;) {
    const end = sql.charCodeAt(at) <= 32 || sql[at] === ';' ? at + 1 : commentEnd(sql, at);
    if (end === at) return from;
    at = end;
  }
  return -1;
}

/** Reads the statement that starts at `from`, in one pass that builds no tokens. */
export function readTemplate(sql: string, from: number, dialect: Dialect): Template {
  const slots: string[] = [];
  let shape = '';
  let copied = from;
  let replaced = 0;
  let inCodeComment = false;
  let inProgram: boolean | undefined;
  let at = from;
  while (at < sql.length) {
    const code = sql.charCodeAt(at);
    let end = at + 1;
    let replacement: '?' | ' ' | undefined;
    if (isWord(code)) {
      const before = sql.charCodeAt(at - 1);
      const numberEnd = isDigit(code) && before !== 46 && before !== 64 ? matchEnd(number, sql, at) : at;
      if (numberEnd > at && !isWord(sql.charCodeAt(numberEnd))) [end, replacement] = [numberEnd, '?'];
      else while (isWord(sql.charCodeAt(end))) end++;
    } else if (code === 96 || (code === 34 && dialect.ansiQuotes)) end = afterQuote(sql, at, false);
    else if (code === 39 || code === 34) [end, replacement] = [afterQuote(sql, at, !dialect.noBackslashEscapes), '?'];
    else if (code === 63) replacement = '?';
    else if (code === 42 && inCodeComment && sql[end] === '/') [end, inCodeComment] = [end + 1, false];
    else if (code === 35 || code === 45 || code === 47) {
      const [comment, opening] = [commentEnd(sql, at), matchEnd(codeComment, sql, at)];
      if (opening > at) [end, inCodeComment] = [opening, true];
      else if (comment > at) [end, replacement] = [comment, sql.startsWith('/*+', at) ? undefined : ' '];
    } else if (code === 59 && !(inProgram ??= storedProgram.test((shape + sql.slice(copied, at)).slice(0, 1000))))
      break;
    if (replacement) {
      if (++replaced > maxValues) throw refusal(`it has over ${maxValues} values and comments. Split it`);
      if (replacement === '?') slots.push(sql.slice(at, end));
      shape += sql.slice(copied, at) + replacement;
      copied = end;
    }
    at = end;
  }
  return { sql: sql.slice(from, at), shape: shape + sql.slice(copied, at), slots, next: nextStatement(sql, at + 1) };
}
