import { Problem } from '@railswitch/contract';

/** `source` is a server's UUID in lower case, followed by `:tag` where the GTID has one. */
export interface Gtid {
  source: string;
  number: number;
}

type Interval = readonly [first: number, last: number];

const uuidPattern = /^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/;
const tagPattern = /^[a-z_]\w{0,31}$/;

function coalesce(intervals: Interval[]): Interval[] {
  const merged: Interval[] = [];
  for (const [first, last] of intervals.toSorted((a, b) => a[0] - b[0])) {
    const previous = merged.at(-1);
    if (previous && first <= previous[1] + 1) merged[merged.length - 1] = [previous[0], Math.max(previous[1], last)];
    else merged.push([first, last]);
  }
  return merged;
}

function covers(intervals: readonly Interval[], first: number, last: number): boolean {
  let [low, high] = [0, intervals.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    const interval = intervals[middle]!;
    if (interval[1] < first) low = middle + 1;
    else if (interval[0] > first) high = middle;
    else return last <= interval[1];
  }
  return false;
}

/** An immutable set of transactions. Gaps are kept: a set is never reduced to its highest number. */
export class GtidSet {
  readonly #sources: ReadonlyMap<string, readonly Interval[]>;

  private constructor(sources: ReadonlyMap<string, readonly Interval[]>) {
    this.#sources = sources;
  }

  static parse(text: string): GtidSet {
    const sources = new Map<string, Interval[]>();
    for (const entry of text.toLowerCase().replaceAll(/\s/g, '').split(',').filter(Boolean)) {
      const refusal = () => new Problem('binlog-unreadable', `"${entry}" is not a GTID set with numbers below 2^53.`);
      const [uuid = '', ...items] = entry.split(':');
      if (!uuidPattern.test(uuid)) throw refusal();
      let source = uuid;
      for (const item of items) {
        if (tagPattern.test(item)) {
          source = `${uuid}:${item}`;
          continue;
        }
        const bounds = /^(\d+)(?:-(\d+))?$/.exec(item);
        const [first, last] = [Number(bounds?.[1]), Number(bounds?.[2] ?? bounds?.[1])];
        if (!(first >= 1 && first <= last && Number.isSafeInteger(last))) throw refusal();
        const intervals = sources.get(source) ?? [];
        intervals.push([first, last]);
        sources.set(source, intervals);
      }
    }
    return new GtidSet(new Map([...sources].map(([source, intervals]) => [source, coalesce(intervals)])));
  }

  has({ source, number }: Gtid): boolean {
    return covers(this.#sources.get(source) ?? [], number, number);
  }

  contains(other: GtidSet): boolean {
    return [...other.#sources].every(([source, intervals]) => {
      const own = this.#sources.get(source) ?? [];
      return intervals.every(([first, last]) => covers(own, first, last));
    });
  }

  union(other: GtidSet): GtidSet {
    return this.#plus(other.#sources);
  }

  /** Adds a transaction, and those that follow it up to number `last`. */
  with({ source, number }: Gtid, last = number): GtidSet {
    return this.#plus([[source, [[number, last]]]]);
  }

  toString(): string {
    const entries = [...this.#sources].toSorted(([a], [b]) => (a < b ? -1 : 1));
    const text = ([first, last]: Interval) => (first === last ? first : `${first}-${last}`);
    return entries.map(([source, intervals]) => `${source}:${intervals.map(text).join(':')}`).join(',');
  }

  #plus(added: Iterable<readonly [string, readonly Interval[]]>): GtidSet {
    const sources = new Map(this.#sources);
    for (const [source, intervals] of added)
      sources.set(source, coalesce([...(sources.get(source) ?? []), ...intervals]));
    return new GtidSet(sources);
  }
}
