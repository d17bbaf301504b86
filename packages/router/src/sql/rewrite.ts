import type { Statement } from './statement.ts';
import type { Template } from './template.ts';

/** Puts wire text in place of the tokens from `start` up to `end`; before the token `start` if the two are equal. */
export interface Edit {
  start: number;
  end: number;
  text: string;
}

/** The statement with its values and these edits, which do not overlap. */
export function rewrite(
  { shape, tokens, slotOf, abridged }: Statement,
  { sql, slots }: Template,
  edits: Edit[],
): string {
  if (edits.length === 0) return sql;
  const pending = edits.toSorted((a, b) => b.start - a.start || b.end - a.end);
  let text = '';
  let copied = 0;
  for (let at = 0; at <= tokens.length; at++) {
    const token = tokens[at];
    for (let edit = pending.at(-1); edit && edit.start <= at; pending.pop(), edit = pending.at(-1)) {
      const start = Math.max(copied, token?.start ?? tokens.at(-1)?.end ?? 0);
      text += shape.slice(copied, start) + edit.text;
      copied = edit.end > edit.start ? (tokens[edit.end - 1]?.end ?? start) : start;
    }
    const slot = token && token.start >= copied ? slotOf.get(token) : undefined;
    if (token && slot !== undefined) {
      text += shape.slice(copied, token.start) + slots[slot];
      copied = token.end;
    }
  }
  if (!abridged) return text + shape.slice(copied);
  let slot = 0;
  return (
    text +
    shape.slice(copied).replace(/`[^`]*`|"[^"]*"|\?/g, (found) => (found === '?' ? (slots[slot++] ?? '?') : found))
  );
}
