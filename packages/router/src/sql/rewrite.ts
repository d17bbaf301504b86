import type { Statement } from './statement.ts';
import type { Template } from './template.ts';

/** Puts wire text in place of the tokens from `start` up to `end`; before the token `start` if the two are equal. */
export interface Edit {
  start: number;
  end: number;
  text: string;
}

/** The statement with its values and these edits, which do not overlap. */
export function rewrite({ shape, tokens }: Statement, { sql, slots }: Template, edits: Edit[]): string {
  if (edits.length === 0) return sql;
  let slot = 0;
  const filled = (from: number, to?: number) =>
    shape
      .slice(from, to)
      .replace(/`[^`]*`|"[^"]*"|\/\*\+[^]*?\*\/|\?/g, (found) => (found === '?' ? (slots[slot++] ?? '?') : found));
  let text = '';
  let copied = 0;
  for (const edit of edits.toSorted((a, b) => a.start - b.start || a.end - b.end)) {
    const start = tokens[edit.start]?.start ?? tokens.at(-1)?.end ?? 0;
    text += filled(copied, start) + edit.text;
    copied = edit.end > edit.start ? (tokens[edit.end - 1]?.end ?? start) : start;
    // Passes over the values that the edit replaces.
    filled(start, copied);
  }
  return text + filled(copied);
}
