import { type Column, type Key, quoteId } from '@railswitch/mysql';

/** The keys after `after` up to and including `upTo`, in index order. A null bound is open. */
export interface Range {
  after: Key | null;
  upTo: Key | null;
}

/** Stands for a key whose source shard is not known, so that every one is read. */
export const ANY_SOURCE = -1;

/** Keys, each with the index of the source that reported it. */
export type Keys = Map<Key, number>;

/** Rows of one table: a range, a set of keys, or the keys that lie in a range. */
export interface Selection {
  range: Range;
  keys?: Keys;
}

export const everything: Range = { after: null, upTo: null };

export interface KeyPart {
  name: string;
  column: Column;
  descending: boolean;
}

const labelCount = (column: Column) => column.columnType.match(/'(?:[^'\\]|''|\\.)*'/g)?.length ?? 0;

/**
 * MySQL scans an index for `<` and `>` on an ENUM, and sorts all the rows that an `=` finds. It seeks for a list, in
 * index order, so each is spelled as one.
 */
export function compare({ name, column }: KeyPart, operator: string, literal: string): string {
  if (column.dataType !== 'enum') return `${quoteId(name)} ${operator} ${literal}`;
  const bound = Number(literal);
  const ordinals = Array.from({ length: labelCount(column) + 1 }, (_, ordinal) => ordinal).filter((ordinal) =>
    operator.includes(ordinal === bound ? '=' : ordinal < bound ? '<' : '>'),
  );
  return ordinals.length > 0 ? `${quoteId(name)} IN (${[...ordinals, ordinals[0]].join(',')})` : 'FALSE';
}

/** Spelled out part by part, because MySQL does not seek on a comparison of tuples. */
function bound(parts: KeyPart[], key: Key, later: boolean): string {
  const literals = key.split(',');
  const cases = parts.map((part, at) => {
    const equal = parts.slice(0, at).map((earlier, i) => compare(earlier, '=', literals[i]!));
    const operator = (later === part.descending ? '<' : '>') + (!later && at === parts.length - 1 ? '=' : '');
    return [...equal, compare(part, operator, literals[at]!)].join(' AND ');
  });
  return `(${cases.join(' OR ')})`;
}

export function rangeSql(parts: KeyPart[], { after, upTo }: Range): string {
  const bounds = [after !== null && bound(parts, after, true), upTo !== null && bound(parts, upTo, false)];
  return bounds.filter(Boolean).join(' AND ') || 'TRUE';
}
