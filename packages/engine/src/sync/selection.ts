import { type Column, type Key, lastOrdinal, ordinalsInSql, quoteId } from '@railswitch/mysql';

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

/** The most values of a SET that one condition lists. */
export const MOST_LISTED = 4096n;

/**
 * MySQL scans an index for `<` and `>` on an ENUM or SET, and sorts all the rows that an `=` finds. It seeks for a list
 * of two or more, in index order.
 */
const listSql = ({ name }: KeyPart, values: bigint[]): string =>
  values.length > 0 ? ordinalsInSql(quoteId(name), [...values, values[0]!]) : 'FALSE';

/** The values that an ENUM or SET can have in a range, unless they are too many to list. */
function candidates({ column, descending }: KeyPart, { after, upTo }: Range): bigint[] | null {
  const last = lastOrdinal(column);
  if (last === null) return null;
  const [low, high] = (descending ? [upTo, after] : [after, upTo]).map((key) => key?.split(',')[0]);
  const [from, to] = [BigInt(low ?? 0), BigInt(high ?? last)];
  if (column.dataType === 'set' && to - from > MOST_LISTED) return null;
  return Array.from({ length: Number(to - from) + 1 }, (_, at) => from + BigInt(at));
}

function compare(part: KeyPart, operator: string, literal: string, among: bigint[] | null): string {
  if (!among && part.column.dataType !== 'set') return `${quoteId(part.name)} ${operator} ${literal}`;
  const other = BigInt(literal);
  if (!among)
    return operator === '=' ? listSql(part, [other]) : `CAST(${quoteId(part.name)} AS UNSIGNED) ${operator} ${other}`;
  return listSql(
    part,
    among.filter((value) => operator.includes(value === other ? '=' : value < other ? '<' : '>')),
  );
}

/** `stop` ends the range early, after that value of a leading ENUM or SET. */
export function rangeSql(parts: KeyPart[], range: Range, stop?: bigint): string {
  const { after, upTo } = range;
  const leading = stop === undefined ? range : { after, upTo: String(stop) };
  if (after === null && leading.upTo === null) return 'TRUE';
  const lists = parts.map((part, at) => candidates(part, at === 0 ? leading : everything));
  if (after === null && upTo === null) return listSql(parts[0]!, lists[0]!);
  // Spelled out part by part, because MySQL does not seek on a comparison of tuples.
  const bound = (key: Key, later: boolean) => {
    const literals = key.split(',');
    const term = (at: number, operator: string) => compare(parts[at]!, operator, literals[at]!, lists[at]!);
    const cases = parts.map(({ descending }, at) => {
      const operator = (later === descending ? '<' : '>') + (!later && at === parts.length - 1 ? '=' : '');
      return [...parts.slice(0, at).map((_, earlier) => term(earlier, '=')), term(at, operator)].join(' AND ');
    });
    return `(${cases.join(' OR ')})`;
  };
  return [after !== null && bound(after, true), upTo !== null && bound(upTo, false)].filter(Boolean).join(' AND ');
}
