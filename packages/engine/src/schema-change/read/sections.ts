import type { Token } from '@railswitch/mysql';

/** The comments by which goose, sql-migrate and dbmate part one file into a change and its undoing. */
const MARKER = /^[ \t\ufeff]*--[ \t]*(?:\+goose[ \t]+|\+migrate[ \t]+|migrate:)(up|down)\b/gim;

/** A marker counts only between tokens, so one within a string is text. */
export function withoutDownSections(text: string, tokens: Token[]): Token[] {
  let down = false;
  return tokens.filter(({ start }, index) => {
    const gap = text.slice(tokens[index - 1]?.end ?? 0, start);
    for (const [, direction] of gap.matchAll(MARKER)) down = direction?.toLowerCase() === 'down';
    return !down;
  });
}
